"""Which models the study trains, and on what."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from training.pools.build import TOPIC_COUNTS
from training.pools.pool import Pool
from training.pools.raw import SIDES, Side
from training.pools.replacement import DataSet

PERCENTS = (33, 66, 100)
FOLDS = 3


@dataclass(frozen=True)
class Run:
    """One model. Its seeds follow from its place alone, so more draws leave the earlier ones as they are."""

    side: Side
    percent: int
    draw: int
    fold: int

    @property
    def name(self) -> str:
        return f"{self.side}-{self.percent}-draw{self.draw}-fold{self.fold}"

    @property
    def draw_seed(self) -> int:
        return zlib.crc32(f"{self.side} {self.percent} {self.draw}".encode())

    @property
    def model_seed(self) -> int:
        return zlib.crc32(self.name.encode())


@dataclass(frozen=True)
class Design:
    draws: int = 10
    sample: int | None = None
    """Use no more than so many GermEval tweets."""
    topic_counts: tuple[int, ...] = TOPIC_COUNTS

    def runs(self) -> Iterator[Run]:
        """Draw by draw, so that an interrupted study is a whole one with fewer draws."""
        for draw, side, percent, fold in product(range(self.draws), SIDES, PERCENTS, range(FOLDS)):
            yield Run(side, percent, draw + 1, fold + 1)


QUICK = Design(draws=2, sample=1500, topic_counts=(3, 5))


@dataclass(frozen=True)
class Fold:
    training: DataSet
    test: DataSet
    untouched: DataSet
    """The GermEval tweets that stood in the test rows before any was replaced."""

    @classmethod
    def cut(cls, run: Run, germeval: DataSet, pool: Pool) -> "Fold":
        rng = np.random.default_rng(run.draw_seed)
        data = germeval.replace(run.percent, pool, rng)
        parts = np.array_split(rng.permutation(len(data.tweets)), FOLDS)
        test_rows = parts.pop(run.fold - 1)
        return cls(data.take(np.concatenate(parts)), data.take(test_rows), germeval.take(test_rows))
