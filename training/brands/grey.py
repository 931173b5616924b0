"""The grey zone: the texts on which a brand's verdict may differ from neutral's."""

from collections.abc import Sequence
from itertools import compress

from app.filters.protocol import Filter


def grey_texts(neutral: Filter, texts: Sequence[str]) -> list[str]:
    """Those that neutral flags below the floor."""
    scores = neutral.score(texts)
    return list(compress(texts, scores.offensive & ~scores.obvious))
