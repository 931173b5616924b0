"""Cutting a text into the sentences and lines that a reader takes in one at a time."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from app.text.display import join_spelled_out
from app.text.markup import HIDDEN, Stretch, hide_markup

_LINE_ENDS = "\n\r\v\f\x85\u2028\u2029"
_STOPS = ".!?…。！？‼⁉"
_EMOJI = "\u2600-\u27bf\u2b50\U0001f000-\U0001faff"
_UNSEEN = "\xad\u200b-\u200f\u2060-\u2064\ufe0f\ufeff"
_CLOSERS = "\"'“”‘’«»)"
_SPACE = rf"[^\S{_LINE_ENDS}]"
_EMOTICON = rf"[{_EMOJI}][{_EMOJI}{_UNSEEN}]*+|[:;]-?[()D]++(?!\w)"
# Begins with one character set, which `re` finds many times faster than alternatives.
_MAYBE_END = re.compile(
    rf"""[{_LINE_ENDS}{_STOPS}{_EMOJI}]
    (?: (?<=[{_LINE_ENDS}]) \s*+ (?P<line>)
      | (?P<marks> (?:[{_STOPS}{_EMOJI}{_UNSEEN}{_CLOSERS}]|&(?:quot|nbsp|\#34|\#39|\#160);)*+ )
        (?: {_SPACE}++ (?:{_EMOTICON}) (?=\s|$) (?!{_SPACE}[a-zäöü]) )*+
        (?P<gap> {_SPACE}*+ ) )""",
    re.VERBOSE,
)

_ABBREVIATIONS = """abs allg anm art bsp bspw bzgl bzw ca dh dipl dr dt ehem eig einschl engl evtl exkl
    fr geb gem ggf ggü hr hrn incl inkl insb insg jh jhd kath lt max min mind mio mr mrd mrs nr od prof sog st
    std str tel tsd ua vgl vllt vlt vs wg zb zit zt zzgl"""
_ABBREVIATION = frozenset(_ABBREVIATIONS.split())
_ENDS_A_LIST = frozenset({"co", "etc", "usw", "uvm"})
_LONGEST_ABBREVIATION = max(map(len, _ABBREVIATION))
_LAST_WORD = re.compile(r"(?<![\w'’*])\w++\Z")
# No nouns, so with a capital they begin a sentence even after "Plan B." or "Platz 3.".
_OPENERS = (
    "Aber|Alle|Also|Auch|D(?:a|ann|as|er|ie|iese[rs]?|och)|Eine?|E[rs]|Ich|Jetzt|Man|So|Und"
    "|W(?:arum|as|enn|er|ie|ir)"
)
_OPENER = re.compile(rf"(?:{_OPENERS}|Du|Ihr|Sie)\b")
# Many leave out the full stop. Forms of address have a capital anywhere, and so do names like "Die Linke".
_UNMARKED_START = re.compile(rf" (?=[A-W])(?<=[^\W_] )(?!D(?:ie|er) [A-Z])(?=(?:{_OPENERS}) )")
_GLUED_START = re.compile(r"[A-ZÄÖÜ][a-zäöüß]")
# A full stop inside one of these is part of an address.
_ADDRESS = re.compile(r"(?<!\S)\S*?(?:[/@]|www\.)\S*+", re.IGNORECASE)
_INLINE_QUOTATION = re.compile(
    rf"""[„“"»«‚](?<!\w.)(?!\s)[^„“”"»«‘{_LINE_ENDS}]{{1,120}}+(?<!\s)[“”"»«‘](?!\w)"""
)
_CONTINUATION = re.compile(r",| [a-zäöü]")
_THREE_WORDS = re.compile(r"\S{1,40}+ {1,3}+\S{1,40}+ {1,3}+\w")


class Sentence(NamedTuple):
    """`shown` is `hide_layout(text)[start:end]`. `quoted` marks a sentence of a block quotation."""

    start: int
    end: int
    shown: str
    quoted: bool


def split_sentences(text: str) -> list[Sentence]:
    """The text's sentences in order, without the space between them. Together they hold all its words."""
    shown, quotations = hide_markup(text)
    shown = join_spelled_out(shown)
    quoted = _Stretches(quotations) if quotations else ()
    sentences, start = [], 0
    for end in sorted([*_ends(shown), *_unmarked_ends(shown)]):
        stretch = shown[start:end].lstrip()
        start = end - len(stretch)
        stretch = stretch.rstrip()
        if stretch.strip(HIDDEN + " "):
            sentences.append(Sentence(start, start + len(stretch), stretch, start in quoted))
        start = end
    return sentences


class _Stretches:
    """Tells whether places, asked in rising order, lie in any of some stretches."""

    def __init__(self, stretches: list[Stretch]) -> None:
        self._ahead = sorted(stretches, reverse=True)

    @classmethod
    def matching(cls, pattern: re.Pattern[str], shown: str) -> "_Stretches":
        return cls([found.span() for found in pattern.finditer(shown)])

    def around(self, place: int) -> Stretch | None:
        while self._ahead and self._ahead[-1][1] <= place:
            self._ahead.pop()
        return self._ahead[-1] if self._ahead and self._ahead[-1][0] <= place else None

    def __contains__(self, place: int) -> bool:
        return self.around(place) is not None


def _ends(shown: str) -> Iterator[int]:
    quotations = addresses = None
    start = 0
    for end in _MAYBE_END.finditer(shown):
        if end.end() == len(shown):
            break
        if end["line"] is None:
            if not _ends_sentence(shown, start, end):
                continue
            quotations = quotations or _Stretches.matching(_INLINE_QUOTATION, shown)
            quotation = quotations.around(end.start())
            if quotation and _goes_on(shown, start, end, quotation):
                continue
            if not end["gap"]:
                addresses = addresses or _Stretches.matching(_ADDRESS, shown)
                if end.start() in addresses:
                    continue
        start = end.end()
        yield start
    yield len(shown)


def _unmarked_ends(shown: str) -> list[int]:
    spaces = [space.start() for space in _UNMARKED_START.finditer(shown)]
    # A mention is no sentence.
    return [space for space in spaces if shown[shown.rfind(" ", 0, space) + 1] != "@"]


def _ends_sentence(shown: str, start: int, end: re.Match[str]) -> bool:
    mark, following = end[0][0], end.end()
    if not end["gap"] and not _GLUED_START.match(shown, following):
        return False
    if mark not in _STOPS:
        # An emoji may also stand for a word: "Ich ❤️ Berlin".
        is_long = _THREE_WORDS.match(shown, start, following) is not None
        return (is_long and shown[following].isupper()) or any(stop in end["marks"] for stop in _STOPS)
    if end["marks"].startswith(")") and shown[end.start() - 1] in "(c":
        return False  # "(!)" and "(sic!)"
    if mark != "." or end["marks"]:
        return True
    return not _is_abbreviated(shown, end.start(), following)


def _is_abbreviated(shown: str, stop: int, following: int) -> bool:
    """Whether the full stop belongs to an abbreviation, an initial or an ordinal number."""
    last = _LAST_WORD.search(shown, max(0, stop - _LONGEST_ABBREVIATION), stop)
    if not last:
        return False
    word = last[0].replace(HIDDEN, "").lower()
    if word in _ENDS_A_LIST:
        return not shown[following].isupper()
    is_short = len(word) == 1 or (len(word) == 2 and word.isdigit()) or word in _ABBREVIATION
    return is_short and not _OPENER.match(shown, following)


def _goes_on(shown: str, start: int, end: re.Match[str], quotation: Stretch) -> bool:
    """Whether the sentence that began at `start` goes on past a mark inside an inline quotation."""
    opening, closing = quotation
    continued = _CONTINUATION.match(shown, closing) is not None
    if end.end() >= closing:
        return continued
    return continued or (opening > start and not shown[start:opening].isspace())
