"""Splitting a text into words. Serving and training both read text through this module."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

import regex

from app.text.display import decode, hide_layout
from app.text.spelling import is_plain_word, respell, shorten_runs

WordKind = Literal["word", "hashtag", "mention", "link", "emoji", "punctuation"]

_LONGEST_CACHED = 64
_CHUNK = re.compile(r"\S+")
# A link ends where the text plainly goes on: at a bracket, a quotation mark, an emoji or a new clause.
_PATH = r"""(?: [^\s<>\[\]()"„“”«»,!|\p{Extended_Pictographic}] | \([^\s()]*+\) | [,!](?!\p{L}) )++"""
_LETTERS = r"(?:(?!(?i:https?://\w|www\.[\w-]++\.\w))\w)++"
_STAND_IN = r"""(?:
      \*++ | (?!@\p{Lu}\p{Ll}) [@$]{1,2}
    | (?<=\p{L}) [%§^°•€]{1,3} (?=\p{L})
    # Between two longer words, this sign begins a hashtag.
    | (?<=\p{L}) (?: (?<!\p{L}{5}) \#{1,3} | \#{1,3} (?!\p{L}{5}) )
      (?: (?=\p{Ll}) | (?<=\p{Lu}\#)(?=\p{Lu}{2}) )
    # This one is an "i" only where no word can have ended or none can begin: "Id!ot", not "super!danke".
    | (?<= \b(?i: [^\W\daeiouäöüy]++ | (?!ab|an|es|ey|oh|ok|um)[aeiou]\p{L} ) ) ! (?=\p{Ll})
    | (?<=\p{L}) ! (?= ß | ss | ck | [^\W\daeiouäöüy\p{Lu}]++\b )
)"""
_WORD = regex.compile(
    rf"""
      (?P<link> (?i:https?://|www\.) {_PATH}
              | (?<![\w.+-]) [\w.+-]{{1,64}}+
                (?: @[\w-]++(?:\.[\w-]++)+ | (?<=\w\.[a-z]{{2,4}})/(?:{_PATH})? ) )
    | (?P<mention> (?<!\w) @ {_LETTERS} (?:[.@-]{_LETTERS})* )
    | (?P<hashtag> \#{_LETTERS} )
    | (?P<word> (?:\$(?=\p{{L}}))? {_LETTERS} (?: {_STAND_IN} {_LETTERS} )* )
    | (?P<emoji> \p{{Extended_Pictographic}} | \p{{Regional_Indicator}}{{1,2}} )
    | (?P<punctuation> (?P<mark>\S)(?P=mark)*+ )
    """,
    regex.VERBOSE,
)


class Word(NamedTuple):
    """`text[start:end]` is the word as sent; `form` is what a filter reads, empty for a mention or link."""

    start: int
    end: int
    form: str
    kind: WordKind


def split_words(text: str) -> list[Word]:
    """Every word, emoji and punctuation mark of the text, in order."""
    return [word for chunk in _CHUNK.finditer(hide_layout(text)) for word in _split(chunk[0], chunk.start())]


def split_chunks(text: str) -> list[str]:
    """The text's stretches between spaces. Each splits into words on its own, so results can be cached."""
    return hide_layout(text).split()


def split_chunk(chunk: str) -> tuple[Word, ...]:
    """The words of one of `split_chunks`."""
    return _split_recent(chunk) if len(chunk) <= _LONGEST_CACHED else tuple(_split(chunk))


@lru_cache(maxsize=1024)
def _split_recent(chunk: str) -> tuple[Word, ...]:
    """A new chunk is asked about up to three times: for its language, its pieces and its second readings."""
    return tuple(_split(chunk))


def _split(chunk: str, offset: int = 0) -> Iterator[Word]:
    if is_plain_word(chunk):
        yield Word(offset, offset + len(chunk), shorten_runs(chunk), "word")
        return
    displayed, starts, ends = decode(chunk)
    sharing: list[Word] = []
    for match in _WORD.finditer(displayed):
        kind: WordKind = match.lastgroup  # type: ignore[assignment]
        form = "" if kind in ("mention", "link") else respell(match[0])
        word = Word(offset + starts[match.start()], offset + ends[match.end() - 1], form, kind)
        if sharing and word.start >= sharing[-1].end:
            yield _merge(sharing)
            sharing = []
        sharing.append(word)
    if sharing:
        yield _merge(sharing)


def _merge(sharing: list[Word]) -> Word:
    """One character as sent can display as several words, as "½" does, but spans must not overlap."""
    if len(sharing) == 1:
        return sharing[0]
    return Word(
        sharing[0].start, sharing[-1].end, " ".join(word.form for word in sharing if word.form), "word"
    )


def normalise(text: str) -> str:
    """The text as a filter reads it: its words' forms, joined by spaces."""
    return " ".join(word.form for word in split_words(text) if word.form)
