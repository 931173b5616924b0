"""GermEval with some of its harmless tweets replaced by a side's (the paper's section 3.4)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from app.filters.paper import read_tokens
from app.filters.protocol import Flags
from training.corpora.post import Post
from training.pools.pool import Pool
from training.pools.tweet import STOP_WORDS, Tokens


@dataclass(frozen=True)
class DataSet:
    tweets: Sequence[Tokens]
    offensive: Flags

    @classmethod
    def read(cls, posts: Sequence[Post]) -> "DataSet":
        return cls(
            [tuple(read_tokens(post.text, STOP_WORDS)) for post in posts],
            np.array([post.labels["offensive"] for post in posts]),
        )

    def take(self, rows: NDArray[np.intp]) -> "DataSet":
        return DataSet([self.tweets[row] for row in rows], self.offensive[rows])

    def replace(self, percent: int, pool: Pool, rng: np.random.Generator) -> "DataSet":
        """A pool's tweets count as harmless. Every other tweet keeps its row."""
        harmless = np.flatnonzero(~self.offensive)
        rows = rng.permutation(harmless)[: replaced_count(len(harmless), percent)]
        tweets = list(self.tweets)
        for row, tweet in zip(rows, pool.draw(len(rows), rng), strict=True):
            tweets[row] = tweet
        return DataSet(tweets, self.offensive)


def replaced_count(harmless: int, percent: int) -> int:
    return round(harmless * percent / 100)
