"""The three models as the paper describes them, and the variants that the shipped filter chooses from."""

from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple


class NGrams(NamedTuple):
    stream: str
    """A field of `Streams`."""
    shortest: int
    longest: int


@dataclass(frozen=True)
class Design:
    """What the paper leaves open has scikit-learn's default."""

    ngrams: tuple[NGrams, ...] = ()
    word_vectors: bool = False
    measures: tuple[str, ...] = ()
    """Fields of `Measures`."""
    best_features: int | None = None
    passive_aggressive: bool = False
    averaged: bool = False
    """The passive-aggressive weights are the mean over all steps."""
    c: float = 1.0
    offensive_weight: float = 1.0
    binary: bool = False
    """An n-gram counts once in a text."""
    min_texts: int = 1
    """A feature of fewer training texts is left out."""


MODEL_1 = Design(
    ngrams=(NGrams("raw", 4, 5), NGrams("lemmas", 1, 1)),
    word_vectors=True,
    measures=("capitalised_words", "has_insult", "punctuation", "polarity", "subjectivity"),
    best_features=5000,
    c=0.1,
)
MODEL_2 = Design(ngrams=(NGrams("marked", 1, 5),), passive_aggressive=True)

_CHARACTERS, _TAGS = NGrams("tokenised", 3, 5), NGrams("tags", 1, 3)
MODEL_3 = Design(
    ngrams=(_CHARACTERS, _TAGS), measures=("insults", "unknown_words", "length"), best_features=5000
)

PAPER_DESIGNS = (MODEL_1, MODEL_2, MODEL_3)

ABLATIONS = {
    "char only": replace(MODEL_3, ngrams=(_CHARACTERS,), measures=()),
    "pos only": replace(MODEL_3, ngrams=(_TAGS,), measures=()),
    "text only": replace(MODEL_3, ngrams=(), best_features=None),
    "char + pos": replace(MODEL_3, measures=()),
    "char + text": replace(MODEL_3, ngrams=(_CHARACTERS,)),
    "pos + text": replace(MODEL_3, ngrams=(_TAGS,)),
    "all": MODEL_3,
}


def variants(design: Design) -> list[Design]:
    """The paper's design and others with the same features and kind of classifier."""
    # Features of a single text are most of the vocabulary, and would double the size and time of model 2.
    base = replace(design, min_texts=2)
    if design.passive_aggressive:
        wider, grid = replace(base, averaged=True), product((0.03, 0.3), (1.0, 3.0), (False, True))
    else:
        wider, grid = replace(base, best_features=50_000), product((0.1, 0.3), (2.0, 3.0), (False, True))
    return [
        base,
        *(replace(wider, c=c, offensive_weight=weight, binary=binary) for c, weight, binary in grid),
    ]
