"""A text's words in one spelling, as the filters read them. Word lists and likeness both go by these."""

import re
from functools import lru_cache

from app.text.display import hide_layout
from app.text.spelling import fold, respell
from app.text.words import split_chunk

_CHUNK = re.compile(r"\S+")
_UMLAUT_RUN = re.compile(r"([äöü])\1+")
_LONGEST_CACHED = 40


def read_words(text: str) -> list[str]:
    """Without links, mentions, emoji and punctuation."""
    return " ".join(map(_read_chunk, hide_layout(text).split())).split()


def word_spans(text: str) -> list[tuple[int, int]]:
    """Where each of `read_words` stands in the text. The words of one hashtag share its place."""
    return [
        (chunk.start() + start, chunk.start() + end)
        for chunk in _CHUNK.finditer(hide_layout(text))
        for start, end, _ in _words(chunk[0])
    ]


def _read_chunk(chunk: str) -> str:
    return _joined_if_short(chunk) if len(chunk) <= _LONGEST_CACHED else _joined(chunk)


def _joined(chunk: str) -> str:
    return " ".join(word for _, _, word in _words(chunk))


_joined_if_short = lru_cache(maxsize=100_000)(_joined)


def _words(chunk: str) -> list[tuple[int, int, str]]:
    return [
        (word.start, word.end, part)
        for word in split_chunk(chunk)
        if word.kind in ("word", "hashtag")
        # Respelt once more, since a last digit counts as a letter only after letters: "Pr3ss3".
        for part in fold(_UMLAUT_RUN.sub(r"\1", respell(word.form).lower())).split()
    ]
