"""What a reader sees: no markup, no invisible characters, one spelling for each letter."""

import html
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

import regex

_HIDDEN = "\u200b"
_BLOCK_TAGS = "blockquote|br|div|h[1-6]|hr|img|li|ol|p|pre|table|td|th|tr|ul"
_INLINE_TAGS = "a|b|code|del|em|font|i|ins|mark|s|small|span|spoiler|strike|strong|sub|sup|u"
# Known tags with well-formed attributes only: a browser hides those, and "<du Depp>" is no markup.
_TAG = re.compile(
    rf"""</?(?:(?P<block>{_BLOCK_TAGS})|{_INLINE_TAGS})(?:\s++[\w-]++=(?:"[^"<]*+"|'[^'<]*+'|[^\s<>]++))*+\s*+/?>""",
    re.IGNORECASE,
)
_SPELLED_OUT = re.compile(r"(?<![\w'’@/])[^\W_]([ .*_-])[^\W\d_](?:\1[^\W_](?![^\W_])){2,}")
# Starts with a character set, so it scans much faster than the pattern that it guards.
_MAYBE_SPELLED_OUT = re.compile(r"[ .*_-][^\W\d_][ .*_-][^\W_][ .*_-]")

_NEEDS_DECODING = re.compile(r"[^!-%'-~À-ÿ„“”–]")
_CHARACTER = regex.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z]\w{1,30});|.\p{M}{0,2}", regex.DOTALL)
_INVISIBLE = regex.compile(
    r"(?!\s)[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}\p{M}\p{Emoji_Modifier}\ufffd]"
)


def hide_layout(text: str) -> str:
    """Blank out HTML tags and the gaps in "s p e l l e d" words, keeping every offset."""
    if "<" in text:
        text = _TAG.sub(lambda tag: (" " if tag["block"] else _HIDDEN) * len(tag[0]), text)
    if _MAYBE_SPELLED_OUT.search(text):
        text = _SPELLED_OUT.sub(lambda word: word[0].replace(word[1], _HIDDEN), text)
    return text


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
    unescaped = html.unescape(character).replace("´", "'")
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", unescaped))
