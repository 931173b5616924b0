"""Recognising a text in a copy that a platform has trimmed, marked up or shortened."""

import html
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable

from app.queue.digests import digest
from app.text.markup import hide_markup

_NO_LETTERS = re.compile(r"[\W_]+")

# All in letters. Shorter stretches than these turn up in anybody's comments.
_OPENING = 40
_BLOCK = 8
_LEAST_CONTAINED = 15
_LEAST_SHARED = 32


def letters(text: str) -> str:
    """The displayed letters and digits. A text without any, such as a row of emoji, stands for itself."""
    shown = unicodedata.normalize("NFKC", html.unescape(hide_markup(text)[0]))
    return _NO_LETTERS.sub("", shown.casefold()) or "".join(text.split())


def displayed_digest(text: str) -> bytes:
    return digest(letters(text))


def marks(text: str) -> set[bytes]:
    """Digests of the text as displayed and of its opening, one of which a later copy will share."""
    shown = letters(text)
    return {digest(shown), digest(shown[:_OPENING])}


class Originals:
    """Texts whose copies are sought."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._shown = set(map(letters, texts))
        self._by_block: dict[str, list[str]] = defaultdict(list)
        for shown in self._shown:
            for block in set(_blocks(shown, step=1)):
                self._by_block[block].append(shown)

    def are_copied_in(self, copy: str) -> bool:
        """Whether the copy and one of the texts have half of the shorter one in common."""
        shown = letters(copy)
        shared = Counter(text for block in _blocks(shown, _BLOCK) for text in self._by_block.get(block, ()))
        return shown in self._shown or any(_overlap(shown, text, count) for text, count in shared.items())


def _blocks(shown: str, step: int) -> list[str]:
    return [shown[start : start + _BLOCK] for start in range(0, len(shown) - _BLOCK + 1, step)]


def _overlap(copy: str, text: str, shared_blocks: int) -> bool:
    shorter, longer = sorted((copy, text), key=len)
    if shared_blocks * _BLOCK >= max(len(shorter) / 2, _LEAST_SHARED):
        return True
    # A contained text shares all its blocks but those at its two ends, which spares most searches.
    may_be_contained = len(shorter) >= _LEAST_CONTAINED and (shared_blocks + 2) * _BLOCK > len(shorter)
    return may_be_contained and shorter in longer
