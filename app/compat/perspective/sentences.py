"""Cutting a comment into the spans that Perspective scores."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from app.limits import MAX_BATCH_SIZE
from app.text import sentences


class Span(NamedTuple):
    """`begin` and `end` count UTF-16 units."""

    text: str
    begin: int
    end: int


def whole_text(text: str) -> list[Span]:
    return [Span(text, 0, _utf16_length(text))]


def split_sentences(text: str) -> list[Span]:
    """Spans that cover the text without a gap. They are one batch, so the last may hold many sentences."""
    starts = [sentence.start for sentence in sentences.split_sentences(text)[1:MAX_BATCH_SIZE]]
    cuts = [0, *starts, len(text)]
    parts = [text[start:end] for start, end in pairwise(cuts)]
    offsets = pairwise(accumulate(map(_utf16_length, parts), initial=0))
    return [Span(part, *bounds) for part, bounds in zip(parts, offsets, strict=True)]


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
