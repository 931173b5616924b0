"""From words to the ids of word pieces."""

import re
import unicodedata
from array import array
from collections.abc import Sequence

from tokenizers.models import WordPiece

from app.text.words import split_chunk, split_chunks

PADDING = "[PAD]"
UNKNOWN = "[UNK]"
CONTINUATION = "##"
ID_TYPE = "H"

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_DOUBLED_VOWEL = re.compile(r"([aeiou])\1")
# Matching pieces takes quadratic time, so an endless word is read in parts.
_LONGEST_WORD = 32
_CACHED_CHUNKS = 200_000


def fold(form: str) -> str:
    """One spelling for all cases, accents and ways to type an umlaut."""
    folded = form.casefold()
    if not folded.isascii():
        folded = folded.translate(_UMLAUTS)
    if not folded.isascii():
        letters = unicodedata.normalize("NFD", folded)
        folded = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return folded


class PieceReader(dict[str, bytes]):
    """Reads text into ids packed as ID_TYPE. As a dictionary, it is its own cache of chunks."""

    def __init__(self, vocabulary: Sequence[str]) -> None:
        ids = {piece: index for index, piece in enumerate(vocabulary)}
        self._model = WordPiece(ids, unk_token=UNKNOWN)
        self._unknown = ids[UNKNOWN]
        self._whole_words = {piece: array(ID_TYPE, [index]).tobytes() for piece, index in ids.items()}
        self._alphabet = frozenset(piece for piece in ids if len(piece) == 1 and CONTINUATION + piece in ids)

    def read(self, text: str) -> bytes:
        return b"".join(map(self.__getitem__, split_chunks(text)))

    def read_word(self, form: str) -> bytes:
        folded = fold(form)
        return self._whole_words.get(folded) or b"".join(map(self._split, folded.split()))

    def __missing__(self, chunk: str) -> bytes:
        if chunk[-1] in ",.!?:" and chunk[:-1].isalpha():
            pieces = self[chunk[:-1]] + self[chunk[-1]]  # most new chunks are known words at a clause's end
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
