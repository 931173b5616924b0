"""What every kind of filter offers. Routes, explanations, audits and the queue use nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from app.filters.folder import FilterFolder
from app.text.words import Word

THRESHOLD = 0.5
CATEGORIES = ("insult", "profanity", "abuse", "hate", "threat")

Floats = NDArray[np.float32]
Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class Scores:
    """One entry per text in every array. A filter leaves empty what it does not model."""

    score: Floats
    obvious: Flags
    categories: Mapping[str, Floats] = field(default_factory=dict)
    votes: Mapping[str, Flags] = field(default_factory=dict)
    quotes_offence: Flags | None = None
    """Whether a block quotation is offensive. No threshold may decide such a comment, either way."""

    @property
    def offensive(self) -> Flags:
        return self.score >= THRESHOLD


class PreparedText(Protocol):
    """A text read once, to be scored many times with words left out."""

    @property
    def words(self) -> Sequence[Word]:
        """All words of the text."""

    @property
    def deciding(self) -> Sequence[int]:
        """Ascending indices of the words that the score rests on; the others have no attribution."""

    def score(self, masks: Flags) -> Floats:
        """A score for each row of `masks`, whose columns are `deciding`; False deletes the word.

        A row of only True gives the score of the whole text.
        """


class Filter(Protocol):
    """Safe to call from several threads. Any string can be scored, the empty one too."""

    @property
    def folder(self) -> FilterFolder: ...

    def score(self, texts: Sequence[str]) -> Scores: ...

    def prepare(self, text: str) -> PreparedText: ...
