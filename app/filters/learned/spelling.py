"""What a learned filter takes from a word's letters. Stored weights depend on each hash and place here."""

import re
import zlib
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from app.filters.learned.groups import without_group
from app.filters.learned.words import CACHED_WORDS, LINK, LONGEST_CACHED, MENTION
from app.text.spelling import fold

BUCKET_BITS = 18
BUCKETS = 2**BUCKET_BITS
LONGEST_GRAM = 5

_SHAPES = [
    re.compile(shape)
    for shape in (
        r"\w",
        r"[A-ZÄÖÜ][a-zäöüß]",
        r"[A-ZÄÖÜ]{4}",
        r"\d",
        r"!",
        r"\?",
        r",",
        r"\.\.",
        r"[\"„“”«»]",
        r"[\u2600-\u27bf\U0001f000-\U0001faff]",
        LINK,
        MENTION,
    )
]
SHAPES = len(_SHAPES)
_SPREAD = np.uint64(0x9E3779B97F4A7C15)

Hashes = NDArray[np.uint64]


class Spelling(NamedTuple):
    letters: str
    """Folded, and without the name of any group."""
    group: str
    hash: int
    shape: bytes
    """Whether it is capitalised, a number, a link and so on: a byte for each of SHAPES."""


def spell(form: str) -> Spelling:
    return _cached_spelling(form) if len(form) <= LONGEST_CACHED else _spelling(form)


def _spelling(form: str) -> Spelling:
    letters, group = without_group(fold(form))
    shape = bytes([shape.match(form) is not None for shape in _SHAPES])
    return Spelling(letters, group, zlib.crc32(letters.encode(errors="replace")), shape)


_cached_spelling = lru_cache(CACHED_WORDS)(_spelling)


def character_grams(words: Sequence[str]) -> csr_array:
    """For each word, how often each hashed run of two to five characters occurs in it, its ends included."""
    padded = [f" {word} " if word else "" for word in words]
    codes = np.frombuffer("".join(padded).encode("utf-32-le", "replace"), np.uint32).astype(np.uint64)
    word = np.arange(len(words), dtype=np.int32).repeat(np.fromiter(map(len, padded), np.intp, len(words)))
    rows, columns, hashes = [], [], codes
    for last in range(1, LONGEST_GRAM):
        hashes = extend(hashes[:-1], codes[last:])
        within = word[:-last] == word[last:]
        rows.append(word[last:][within])
        columns.append(bucket(hashes[within]))
    return count_matrix(np.concatenate(rows), np.concatenate(columns), (len(words), BUCKETS))


def extend(hashes: Hashes, following: Hashes) -> Hashes:
    return hashes * _SPREAD + following


def bucket(hashes: Hashes) -> NDArray[np.int32]:
    return (hashes * _SPREAD >> np.uint64(64 - BUCKET_BITS)).astype(np.int32)


def count_matrix(
    rows: NDArray[np.integer], columns: NDArray[np.integer], shape: tuple[int, int]
) -> csr_array:
    places = rows.astype(np.int32, copy=False), columns.astype(np.int32, copy=False)
    return csr_array((np.ones(len(rows), np.float32), places), shape)
