"""A large language model's verdicts on real texts, by a digest of the raw text. These are model labels."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from training.corpora.post import Label
from training.transfer.digests import text_digest

SHIPPED_GRADES = Path(__file__).with_name("grades.npy")
WORST_GRADE = 9


class Grade(NamedTuple):
    offensive: int
    """How many of WORST_GRADE annotators of GermEval would call the text offensive, by the model's guess."""
    hate: bool
    threat: bool

    @property
    def labels(self) -> dict[Label, float]:
        return {"offensive": self.offensive / WORST_GRADE, "hate": self.hate, "threat": self.threat}


class Grades:
    def __init__(self, path: Path = SHIPPED_GRADES) -> None:
        self._by_digest = {digest: Grade(*grade) for digest, *grade in np.load(path).tolist()}

    def get(self, text: str) -> Grade | None:
        return self._by_digest.get(text_digest(text))
