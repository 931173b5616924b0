import string

import numpy as np
import pytest

from app.filters.bilstm import pieces
from app.filters.bilstm.pieces import ID_TYPE, PADDING, UNKNOWN, PieceReader

LETTERS = [prefix + letter for letter in string.ascii_lowercase for prefix in ("", "##")]
VOCABULARY = [
    PADDING,
    UNKNOWN,
    *LETTERS,
    "du",
    "idiot",
    "##en",
    "bloed",
    "staat",
    "stat",
    "gross",
    "🖕",
    "##🖕",
]


def read(text):
    return [VOCABULARY[index] for index in np.frombuffer(PieceReader(VOCABULARY).read(text), ID_TYPE)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Du IDIOT", ["du", "idiot"]),
        ("Idioten", ["idiot", "##en"]),
        ("blöd bloed BLÖD", ["bloed"] * 3),
        ("groß Ídiót", ["gross", "idiot"]),
        ("Idioooot", ["idiot"]),
        ("Staat", ["staat"]),
        ("Idiot🖕🦩", ["idiot", "🖕", UNKNOWN]),
        ("Idi字ot", ["idiot"]),
        ("@jemand https://example.org", []),
    ],
)
def test_reads(text, expected):
    assert read(text) == expected


def test_an_endless_word_is_read_whole():
    assert len(read("xy" * 5000)) == 10_000


def test_the_cache_is_bounded(monkeypatch):
    monkeypatch.setattr(pieces, "_CACHED_CHUNKS", 5)
    reader = PieceReader(VOCABULARY)
    reader.read(" ".join(string.ascii_lowercase).replace(" ", "x ") + " " + "lang" * 20)
    assert 0 < len(reader) <= 5
    assert "lang" * 20 not in reader
