"""From words to the ids of word pieces."""

import re
from array import array
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from tokenizers.models import WordPiece

from app.text.spelling import fold, is_plain_word, shorten_runs
from app.text.words import split_chunk, split_chunks

PADDING = "[PAD]"
UNKNOWN = "[UNK]"
CONTINUATION = "##"
ID_TYPE = "H"

Pieces = NDArray[np.uint16]

_DOUBLED_VOWEL = re.compile(r"([aeiou])\1")
_MARKED_WORD = re.compile(r"""(["„(]?)([^\W\d_]+)([,.!?:"“)]*)(?<=\W)""")
# Matching pieces takes quadratic time, so an endless word is read in parts.
_LONGEST_WORD = 32
_CACHED_CHUNKS = 200_000


class PieceReader(dict[str, bytes]):
    """Reads text into ids packed as ID_TYPE. As a dictionary, it is its own cache of chunks."""

    def __init__(self, vocabulary: Sequence[str]) -> None:
        ids = {piece: index for index, piece in enumerate(vocabulary)}
        self._model = WordPiece(ids, unk_token=UNKNOWN)
        self._unknown = ids[UNKNOWN]
        self._whole_words = {piece: array(ID_TYPE, [index]).tobytes() for piece, index in ids.items()}
        self.words = frozenset(ids)
        self._alphabet = frozenset(piece for piece in ids if len(piece) == 1 and CONTINUATION + piece in ids)

    def read(self, text: str) -> bytes:
        return b"".join(map(self.__getitem__, split_chunks(text)))

    def read_shown(self, shown: str) -> bytes:
        """As `read`, of a text whose layout is hidden already."""
        return b"".join(map(self.__getitem__, shown.split()))

    def read_word(self, form: str) -> bytes:
        folded = fold(form)
        return self._whole_words.get(folded) or b"".join(map(self._split, folded.split()))

    def __missing__(self, chunk: str) -> bytes:
        if is_plain_word(chunk):
            pieces = self.read_word(shorten_runs(chunk))
        elif marked := _MARKED_WORD.fullmatch(
            chunk
        ):  # most other new chunks are known words with punctuation
            pieces = b"".join([self[part] for part in marked.groups() if part])
        else:
            pieces = b"".join([self.read_word(word.form) for word in split_chunk(chunk)])
        if len(chunk) <= _LONGEST_WORD:
            if len(self) >= _CACHED_CHUNKS:
                self.clear()
            self[chunk] = pieces
        return pieces

    def _split(self, word: str) -> bytes:
        if not self._alphabet.issuperset(word):
            # One unknown character would turn the whole word into UNKNOWN.
            word = "".join(filter(self._alphabet.__contains__, word))
        ids = self._match(word)
        if len(ids) > 1 and _DOUBLED_VOWEL.search(word):
            ids = min(ids, self._match(_DOUBLED_VOWEL.sub(r"\1", word)), key=len)  # "Idiooot", not "Staat"
        return array(ID_TYPE, ids or [self._unknown]).tobytes()

    def _match(self, word: str) -> list[int]:
        return [
            token.id
            for start in range(0, len(word), _LONGEST_WORD)
            for token in self._model.tokenize(word[start : start + _LONGEST_WORD])
        ]


def unpack(packed: Sequence[bytes]) -> tuple[Pieces, NDArray[np.intp]]:
    """What a PieceReader gave, as all ids end to end and the number in each."""
    pieces = np.frombuffer(b"".join(packed), ID_TYPE)
    return pieces, np.fromiter(map(len, packed), np.intp, len(packed)) // pieces.itemsize
