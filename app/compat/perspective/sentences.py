"""Cutting a comment into the spans that Perspective scores."""

from itertools import accumulate, islice, pairwise
from typing import NamedTuple

import regex

from app.limits import MAX_BATCH_SIZE

# German puts a full stop after initials, ordinal numbers and these abbreviations.
_ABBREVIATED = r"\p{L}|\d{1,2}|(?i:bspw|bzgl|bzw|ca|dr|evtl|ggf|hr|inkl|mio|mrd|nr|prof|sog|st|vgl|zb)"
_SENTENCE_END = regex.compile(rf"""(?:\.(?<!\b(?:{_ABBREVIATED})\.)|[!?…])["'“”‘’«»)]*+\s++|\n\s*+""")


class Span(NamedTuple):
    """`begin` and `end` count UTF-16 units."""

    text: str
    begin: int
    end: int


def whole_text(text: str) -> list[Span]:
    return [Span(text, 0, _utf16_length(text))]


def split_sentences(text: str) -> list[Span]:
    """Spans that cover the text without a gap. They are one batch, so the last may hold many sentences."""
    ends = _SENTENCE_END.finditer(text, len(text) - len(text.lstrip()))
    cuts = sorted({0, *(end.end() for end in islice(ends, MAX_BATCH_SIZE - 1)), len(text)})
    sentences = [text[start:end] for start, end in pairwise(cuts)]
    offsets = pairwise(accumulate(map(_utf16_length, sentences), initial=0))
    return [Span(sentence, *bounds) for sentence, bounds in zip(sentences, offsets, strict=True)]


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
