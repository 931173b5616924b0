"""Scoring with a `served` folder."""

import json
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from app.filters.folder import FilterFolder
from app.filters.protocol import CATEGORIES, THRESHOLD, Flags, Floats, Scores
from app.filters.served.pieces import ID_TYPE, PieceReader
from app.filters.served.windows import Indices, cut_windows
from app.text.words import split_words

MODEL_FILE = "model.onnx"
VOCABULARY_FILE = "vocabulary.json"
SERVED_OUTPUTS = ("offensive", *CATEGORIES)
OBVIOUS_SCORE = 0.9

_THREAT = SERVED_OUTPUTS.index("threat")
_WINDOWS_PER_RUN = 48
_NEUTRAL, _OWN = range(2)

Pieces = NDArray[np.uint16]


def is_obvious(neutral: Floats) -> Flags:
    """Whether the floor holds, for each row of neutral's SERVED_OUTPUTS."""
    obvious: Flags = (neutral.max(axis=1) >= OBVIOUS_SCORE) | (neutral[:, _THREAT] >= THRESHOLD)
    return obvious


def _floored(heads: Floats, obvious: Flags) -> Floats:
    # The floor is here and not in the graph: it spans all windows of a text, and no folder can leave it out.
    return np.where(obvious[:, None], heads.max(axis=1), heads[:, _OWN])


class ServedFilter:
    def __init__(self, folder: FilterFolder) -> None:
        self.folder = folder
        self.reader = PieceReader(json.loads(folder.read(VOCABULARY_FILE)))
        self._session = folder.session(MODEL_FILE)

    def score(self, texts: Sequence[str]) -> Scores:
        pieces, lengths = unpack(list(map(self.reader.read, texts)))
        windows = cut_windows(lengths)
        heads = self.run(pieces, windows.starts, windows.lengths)
        if len(heads) > len(texts):
            heads = np.maximum.reduceat(heads, windows.first_of_text)
        obvious = is_obvious(heads[:, _NEUTRAL])
        outputs = _floored(heads, obvious)
        return Scores(outputs.max(axis=1), obvious, dict(zip(CATEGORIES, outputs.T[1:], strict=True)))

    def prepare(self, text: str) -> "DecidingWindow":
        return DecidingWindow(self, text)

    def run(self, pieces: Pieces, starts: Indices, lengths: Indices) -> Floats:
        """SERVED_OUTPUTS of neutral's head and the filter's own, for each stretch of `pieces`."""
        # Where there is nothing to read, there is nothing to object to.
        heads = np.zeros((len(starts), 2, len(SERVED_OUTPUTS)), np.float32)
        by_length = lengths.argsort()[len(lengths) - np.count_nonzero(lengths) :]
        for first in range(0, len(by_length), _WINDOWS_PER_RUN):
            run = by_length[first : first + _WINDOWS_PER_RUN]
            # The graph ignores whatever follows a stretch's length.
            ids = pieces.take(starts[run] + np.arange(lengths[run[-1]])[:, None], mode="clip")
            feed = {"ids": ids.astype(np.int32), "lengths": lengths[run].astype(np.int32)}
            [heads[run]] = self._session.run(None, feed)
        return heads


class DecidingWindow:
    """A text prepared for explaining: the window that gives its score."""

    def __init__(self, served: ServedFilter, text: str) -> None:
        self._served = served
        self.words = split_words(text)
        pieces, word_lengths = unpack([served.reader.read_word(word.form) for word in self.words])
        windows = cut_windows(np.array([len(pieces)]))
        heads = served.run(pieces, windows.starts, windows.lengths)
        obvious = is_obvious(heads[:, _NEUTRAL])
        worst = _floored(heads, np.full_like(obvious, obvious.any())).max(axis=1).argmax()
        self._floor_from_elsewhere = obvious.any() and not obvious[worst]

        window = slice(windows.starts[worst], windows.starts[worst] + windows.lengths[worst])
        word_of_piece = np.repeat(np.arange(len(self.words)), word_lengths)[window]
        deciding, self._column_of_piece = np.unique(word_of_piece, return_inverse=True)
        self.deciding: list[int] = deciding.tolist()
        self.pieces = pieces[window]

    def score(self, masks: Flags) -> Floats:
        kept = masks[:, self._column_of_piece]
        lengths = kept.sum(axis=1)
        pieces = np.broadcast_to(self.pieces, kept.shape)[kept]
        heads = self._served.run(pieces, lengths.cumsum() - lengths, lengths)
        scores: Floats = _floored(heads, is_obvious(heads[:, _NEUTRAL]) | self._floor_from_elsewhere).max(
            axis=1
        )
        return scores


def unpack(packed: Sequence[bytes]) -> tuple[Pieces, Indices]:
    """What a PieceReader gave, as all ids end to end and the number in each."""
    pieces = np.frombuffer(b"".join(packed), ID_TYPE)
    return pieces, np.fromiter(map(len, packed), np.intp, len(packed)) // pieces.itemsize
