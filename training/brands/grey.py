"""The grey zone: the texts on which a brand may learn to differ from neutral."""

from collections.abc import Sequence
from itertools import compress

from app.filters.protocol import Filter

GREY_FROM = 0.3


def grey_texts(neutral: Filter, texts: Sequence[str]) -> list[str]:
    scores = neutral.score(texts)
    return list(compress(texts, (scores.score >= GREY_FROM) & ~scores.obvious))
