"""Scoring with a `served` folder."""

from collections.abc import Sequence

import numpy as np

from app.filters.bilstm.encoder import SERVED_OUTPUTS, Heads, encoder_of
from app.filters.bilstm.passages import Indices, Stretches
from app.filters.bilstm.pieces import Pieces, unpack
from app.filters.bilstm.reading import ReadTexts
from app.filters.bilstm.rules import counted_passages, is_obvious, served_outputs
from app.filters.folder import FilterFolder
from app.filters.protocol import CATEGORIES, Flags, Floats, Scores
from app.text.sentences import Sentence, split_sentences
from app.text.words import Word, split_words

BRAND_FILE = "brand.onnx"


class BilstmFilter:
    def __init__(self, folder: FilterFolder) -> None:
        self.folder = folder
        self.encoder = encoder_of(folder)
        self.brand = folder.session(BRAND_FILE) if BRAND_FILE in folder.manifest.sha256 else None

    def score(self, texts: Sequence[str]) -> Scores:
        [scores] = score_in_one_pass([self], list(map(split_sentences, texts)))
        return scores

    def prepare(self, text: str) -> "DecidingPassage":
        return DecidingPassage(self, text)

    def run(self, pieces: Pieces, sentences: Stretches, passages: Stretches) -> Heads:
        """Neutral's head comes first and the filter's own last."""
        return self.encoder.run(pieces, sentences, passages, [self.brand] if self.brand else [])


def score_in_one_pass(filters: Sequence[BilstmFilter], texts: Sequence[Sequence[Sentence]]) -> list[Scores]:
    """The scores of each of `filters`, which must have the same encoder."""
    if not texts:
        return [_scores(np.zeros((0, len(SERVED_OUTPUTS)), np.float32), *np.zeros((2, 0), bool))] * len(
            filters
        )
    encoder = filters[0].encoder
    brands = [chosen.brand for chosen in filters if chosen.brand]
    read = ReadTexts(encoder.reader, texts)
    heads = encoder.run(read.pieces, read.sentences, read.passages, brands)
    counted, quotes_offence = counted_passages(read, heads)
    worst = heads.scores[counted]
    if len(worst) > len(texts):
        worst = np.maximum.reduceat(worst, read.text[counted].searchsorted(np.arange(len(texts))))
    neutral, obvious = worst[:, 0], is_obvious(worst[:, 0])

    def scores(chosen: BilstmFilter) -> Scores:
        own = worst[:, 1 + brands.index(chosen.brand)] if chosen.brand else neutral
        return _scores(served_outputs(neutral, own, obvious, read.text_lengths), obvious, quotes_offence)

    return list(map(scores, filters))


def _scores(outputs: Floats, obvious: Flags, quotes_offence: Flags) -> Scores:
    categories = dict(zip(CATEGORIES, outputs.T[1:], strict=True))
    return Scores(outputs.max(axis=1), obvious, categories, quotes_offence=quotes_offence)


class DecidingPassage:
    """A text prepared for explaining: the passage that gives its score."""

    def __init__(self, chosen: BilstmFilter, text: str) -> None:
        self._filter = chosen
        self.words = split_words(text)
        read = ReadTexts(chosen.encoder.reader, [split_sentences(text)])
        self._text_length = read.text_lengths
        heads = chosen.run(read.pieces, read.sentences, read.passages)
        counted, _ = counted_passages(read, heads)
        neutral, own = heads.scores[:, 0], heads.scores[:, -1]
        obvious = is_obvious(neutral) & counted
        outputs = served_outputs(neutral, own, np.full_like(obvious, obvious.any()), self._text_length)
        worst = np.where(counted, outputs.max(axis=1), -1).argmax()
        self._floor_from_elsewhere = obvious.any() and not obvious[worst]

        first = read.passages.starts[worst]
        starts, lengths = (part[first : first + read.passages.lengths[worst]] for part in read.sentences)
        passage = slice(starts[0], starts[0] + lengths.sum())
        self._pieces = read.pieces[passage]
        self._in_sentence = np.eye(len(lengths), dtype=np.intp).repeat(lengths, axis=0)
        word_of_piece = _word_of_piece(chosen, read, self.words)[passage]
        deciding, self._column_of_piece = np.unique(word_of_piece, return_inverse=True)
        self.deciding: list[int] = deciding.tolist()

    def score(self, masks: Flags) -> Floats:
        kept = masks[:, self._column_of_piece]
        lengths, sentences = (kept @ self._in_sentence).ravel(), self._in_sentence.shape[1]
        heads = self._filter.run(
            np.broadcast_to(self._pieces, kept.shape)[kept],
            Stretches.end_to_end(lengths),
            Stretches.end_to_end(np.full(len(masks), sentences)),
        )
        neutral, own = heads.scores[:, 0], heads.scores[:, -1]
        obvious = is_obvious(neutral) | self._floor_from_elsewhere
        scores: Floats = served_outputs(neutral, own, obvious, self._text_length).max(axis=1)
        return scores


def _word_of_piece(chosen: BilstmFilter, read: ReadTexts, words: Sequence[Word]) -> Indices:
    """The pieces of a second reading are spread evenly over the words that it stands for."""
    _, lengths = unpack([chosen.encoder.reader.read_word(word.form) for word in words])
    owners = [np.arange(len(words)).repeat(lengths)]
    starts, ends = np.array([word.start for word in words]), np.array([word.end for word in words])
    for line in read.lines:
        if line.second:
            first, end = ends.searchsorted(line.start, "right"), starts.searchsorted(line.end)
            count = len(line.pieces) // read.pieces.itemsize
            owners.append(first + np.arange(count) * (end - first) // max(count, 1))
    return np.concatenate(owners)
