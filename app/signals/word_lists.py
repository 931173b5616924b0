"""Finding a list's words and phrases in a text, in a time that does not depend on the list's length."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from ahocorasick_rs import AhoCorasick, MatchKind

from app.signals.reading import read_words, word_spans
from app.signals.signal import Finding
from app.text.markup import HIDDEN

_SHORTEST_PART = 3
_PATTERN_SIGN = re.compile(r"[\\|\[\]{}^]|\.[*+?]|\w\*+\w")
_JOINT = re.compile(r"[-.](?<=[^\W\d_].)(?=[^\W\d_])")
_VOWELS = ("a", "e", "i", "o", "u", "ae", "oe", "ue")

Reading = tuple[str, Sequence[str]]
"""A text and a word for each of its `word_spans`."""


def readings(text: str, words: Sequence[str]) -> list[Reading]:
    """As written, with "Wort-Teile" joined, and with each vowel for the asterisk in "W*rt"."""
    found = [(text, words)]
    if (joined := _JOINT.sub(HIDDEN, text)) != text:
        found.append((joined, read_words(joined)))
    if "*" in "".join(words):
        found += [(text, [word.replace("*", vowel) for word in words]) for vowel in _VOWELS]
    return found


class Matcher:
    def __init__(self, entries: Sequence[str]) -> None:
        by_pattern = {_pattern(entry): entry for entry in entries}
        self._entries = list(by_pattern.values())
        self._automaton = AhoCorasick(list(by_pattern), matchkind=MatchKind.LeftmostLongest)

    def find(self, readings: Iterable[Reading]) -> list[Finding]:
        return sorted(finding for reading in readings for finding in self._find(*reading))

    def _find(self, text: str, words: Sequence[str]) -> Iterator[Finding]:
        found = self._automaton.find_matches_as_indexes(_spaced(words))
        if not found:
            return
        spans = word_spans(text)
        ends = list(accumulate(len(word) + 2 for word in words))
        for index, start, end in found:
            first, last = bisect_right(ends, start), bisect_right(ends, end - 1)
            yield Finding(spans[first][0], spans[last][1], self._entries[index])


def checked_entry(entry: str) -> str:
    if _PATTERN_SIGN.search(entry):
        raise ValueError(f"{entry!r} must be a word or a phrase, with `*` only at its start or end")
    letters = _pattern(entry).strip()
    if not letters:
        raise ValueError(f"{entry!r} has no word; links, mentions and emoji cannot be listed")
    if entry != entry.strip("*") and len(letters) < _SHORTEST_PART:
        raise ValueError(f"{entry!r} needs at least {_SHORTEST_PART} letters beside `*`")
    return entry


def _pattern(entry: str) -> str:
    pattern = _spaced(read_words(entry.strip("*")))
    pattern = pattern.lstrip() if entry.startswith("*") else pattern
    return pattern.rstrip() if entry.endswith("*") else pattern


def _spaced(words: Sequence[str]) -> str:
    """Each word has a space of its own on either side, so that two matches can be neighbours."""
    return f" {'  '.join(words)} "
