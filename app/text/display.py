"""What a reader sees: no markup, no invisible characters, one spelling for each letter."""

import html
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import regex

from app.text.markup import HIDDEN, hide_markup

_SPELLED_OUT = re.compile(r"(?<![\w'’@/])[^\W_]([ \xa0.*_-])[^\W\d_](?:\1[^\W_](?![^\W_])){2,}")
# Starts with a character set, so it scans much faster than the pattern that it guards.
_MAYBE_SPELLED_OUT = re.compile(r"[ \xa0.*_-].[ \xa0.*_-]\w[ \xa0.*_-]")
# The usual invisible characters and accents; scanning every text for all of _INVISIBLE would take too long.
_WIDTHLESS = re.compile(r"[\xad\u0300-\u036f\u200b-\u200f\u2060-\u2064\ufe00-\ufe0f\ufeff]")

_NEEDS_DECODING = re.compile(r"[^!-%'-~À-ÿ„“”–]")
_CHARACTER = regex.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]\w{1,30});|.\p{M}{0,2}", regex.DOTALL)
_INVISIBLE = regex.compile(
    r"(?!\s)[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}\p{M}\p{Emoji_Modifier}\ufffd]"
)
_BRAILLE_BLANK = "\u2800"
# NFKC leaves these as symbols, or puts brackets between them.
_FRAMED_LETTER = re.compile(r"(?:NEGATIVE \w+|PARENTHESIZED) LATIN \w+ LETTER (?P<letter>[A-Z])")
# NFKC spells out a few signs as whole phrases, which would make a text 18 times as long.
_MOST_ADDED = 3


def hide_layout(text: str) -> str:
    """Blank out markup and the gaps in "s p e l l e d" words, keeping every offset."""
    return join_spelled_out(hide_markup(text)[0])


def join_spelled_out(text: str) -> str:
    visible = text if text.isascii() else _WIDTHLESS.sub("", text)
    if not _MAYBE_SPELLED_OUT.search(visible):
        return text
    joined = _SPELLED_OUT.sub(lambda word: word[0].replace(word[1], HIDDEN), visible)
    if len(joined) == len(text):
        return joined
    replacements = iter(joined)
    return "".join(sent if _WIDTHLESS.match(sent) else next(replacements) for sent in text)


def decode(chunk: str) -> tuple[str, Sequence[int], Sequence[int]]:
    """The chunk as displayed, and where each displayed character starts and ends in the chunk."""
    if not _NEEDS_DECODING.search(chunk):
        return chunk, range(len(chunk)), range(1, len(chunk) + 1)
    displayed: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    for character in _CHARACTER.finditer(chunk):
        for shown in _display(character[0]):
            displayed.append(shown)
            starts.append(character.start())
            ends.append(character.end())
    return "".join(displayed), starts, ends


@lru_cache(maxsize=4096)
def _display(character: str) -> str:
    # NFKC would turn an acute accent, which many type as an apostrophe, into a space.
    unescaped = html.unescape(character).replace("´", "'").replace(_BRAILLE_BLANK, " ")
    if framed := _FRAMED_LETTER.fullmatch(unicodedata.name(unescaped[:1] or " ", "")):
        return framed["letter"]
    plain = unicodedata.normalize("NFKC", unescaped)
    return _INVISIBLE.sub("", plain if len(plain) <= len(unescaped) + _MOST_ADDED else unescaped)
