"""Scoring with a `served` folder."""

from collections.abc import Sequence

import numpy as np

from app.filters.folder import FilterFolder
from app.filters.protocol import CATEGORIES, Flags, Floats, Scores
from app.filters.served.encoder import Encoder, Pieces, unpack
from app.filters.served.rules import is_obvious, served_outputs
from app.filters.served.windows import Indices, cut_windows
from app.text.words import split_words

BRAND_FILE = "brand.onnx"


class ServedFilter:
    def __init__(self, folder: FilterFolder) -> None:
        self.folder = folder
        self.encoder = Encoder.of(folder)
        self.brand = folder.session(BRAND_FILE) if BRAND_FILE in folder.manifest.sha256 else None

    def score(self, texts: Sequence[str]) -> Scores:
        [scores] = score_in_one_pass([self], texts)
        return scores

    def prepare(self, text: str) -> "DecidingWindow":
        return DecidingWindow(self, text)

    def run(self, pieces: Pieces, starts: Indices, lengths: Indices) -> tuple[Floats, Floats]:
        """The SERVED_OUTPUTS of neutral's head and of the filter's own, for each stretch of `pieces`."""
        heads = self.encoder.run(pieces, starts, lengths, [self.brand] if self.brand else [])
        return heads[:, 0], heads[:, -1]


def score_in_one_pass(filters: Sequence[ServedFilter], texts: Sequence[str]) -> list[Scores]:
    """The scores of each of `filters`, which must have the same encoder."""
    encoder = filters[0].encoder
    brands = [served.brand for served in filters if served.brand]
    pieces, lengths = unpack(list(map(encoder.reader.read, texts)))
    windows = cut_windows(lengths)
    heads = encoder.run(pieces, windows.starts, windows.lengths, brands)
    if len(heads) > len(texts):
        heads = np.maximum.reduceat(heads, windows.first_of_text)
    neutral, obvious = heads[:, 0], is_obvious(heads[:, 0])

    def scores(served: ServedFilter) -> Scores:
        own = heads[:, 1 + brands.index(served.brand)] if served.brand else neutral
        outputs = served_outputs(neutral, own, obvious, lengths)
        return Scores(outputs.max(axis=1), obvious, dict(zip(CATEGORIES, outputs.T[1:], strict=True)))

    return list(map(scores, filters))


class DecidingWindow:
    """A text prepared for explaining: the window that gives its score."""

    def __init__(self, served: ServedFilter, text: str) -> None:
        self._served = served
        self.words = split_words(text)
        pieces, word_lengths = unpack([served.encoder.reader.read_word(word.form) for word in self.words])
        self._text_length = np.array([len(pieces)])
        windows = cut_windows(self._text_length)
        neutral, own = served.run(pieces, windows.starts, windows.lengths)
        obvious = is_obvious(neutral)
        outputs = served_outputs(neutral, own, np.full_like(obvious, obvious.any()), self._text_length)
        worst = outputs.max(axis=1).argmax()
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
        neutral, own = self._served.run(pieces, lengths.cumsum() - lengths, lengths)
        obvious = is_obvious(neutral) | self._floor_from_elsewhere
        scores: Floats = served_outputs(neutral, own, obvious, self._text_length).max(axis=1)
        return scores
