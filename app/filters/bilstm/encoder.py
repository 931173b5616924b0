"""The part of a served filter that all brands of one neutral have in common."""

import json
from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from weakref import WeakValueDictionary

import numpy as np
from onnxruntime import InferenceSession

from app.filters.bilstm.passages import Indices, Stretches
from app.filters.bilstm.pieces import PieceReader, Pieces
from app.filters.folder import FilterFolder
from app.filters.protocol import CATEGORIES, Flags, Floats

ENCODER_FILE = "encoder.onnx"
HEAD_FILE = "head.onnx"
VOCABULARY_FILE = "vocabulary.json"
SERVED_OUTPUTS = ("offensive", *CATEGORIES)

# A larger run outgrows the processor's cache, and a narrower one multiplies its matrices slowly.
_PIECES_PER_RUN = 256
_FEWEST_STRETCHES = 12
_MOST_PADDING = 6
_PASSAGES_PER_RUN = 1024


class Heads(NamedTuple):
    """One row for each passage. Where there is nothing to read, all is zero."""

    scores: Floats
    """The SERVED_OUTPUTS of neutral and then of each brand."""
    objects: Flags
    """Whether the passage objects to what someone else wrote."""


class Encoder(ABC):
    """Reads text into pieces, and pieces into the scores of neutral and its brands."""

    def __init__(self, folder: FilterFolder) -> None:
        self.reader = PieceReader(json.loads(folder.read(VOCABULARY_FILE)))
        self._session = folder.session(ENCODER_FILE)

    @abstractmethod
    def run(
        self, pieces: Pieces, sentences: Stretches, passages: Stretches, brands: Sequence[InferenceSession]
    ) -> Heads:
        """`sentences` are stretches of `pieces`, and `passages` are stretches of `sentences`."""

    def fetch(
        self, outputs: Sequence[str], pieces: Pieces, stretches: Stretches
    ) -> Iterator[tuple[Indices, list[Floats]]]:
        """The graph's outputs for the stretches that have pieces, in groups, each with its indices."""
        starts, lengths = stretches
        for run in _runs(lengths):
            # The graph ignores whatever follows a stretch's length.
            ids = pieces.take(starts[run] + np.arange(lengths[run[-1]])[:, None], mode="clip")
            feed = {"ids": ids.astype(np.int32), "lengths": lengths[run].astype(np.int32)}
            yield run, self._session.run(outputs, feed)


class SentenceEncoder(Encoder):
    """Reads each sentence once, alone. A passage is the largest of its sentences in every feature."""

    def __init__(self, folder: FilterFolder) -> None:
        super().__init__(folder)
        self._head = folder.session(HEAD_FILE)
        self._features = self._head.get_inputs()[0].shape[1]

    def run(
        self, pieces: Pieces, sentences: Stretches, passages: Stretches, brands: Sequence[InferenceSession]
    ) -> Heads:
        features = np.zeros((len(sentences.starts), self._features), np.float32)
        for run, [encoded] in self.fetch(["features"], pieces, sentences):
            features[run] = encoded
        heads = _blank_heads(passages, brands)
        for start in range(0, len(passages.starts), _PASSAGES_PER_RUN):
            part = slice(start, start + _PASSAGES_PER_RUN)
            pooled = _largest(features, passages.starts[part], passages.lengths[part])
            heads.scores[part, 0], heads.objects[part], logits = self._head.run(None, {"features": pooled})
            for head, brand in enumerate(brands, 1):
                [heads.scores[part, head]] = brand.run(None, {"logits": logits})
        if not sentences.lengths.all():
            heads.scores[_pieces_of(passages, sentences).lengths == 0] = 0
        return heads


class PassageEncoder(Encoder):
    """Folder format 1, whose graph gives scores: it reads each passage whole, at several times the cost."""

    BRAND_INPUTS = ("logits", "states", "vectors")

    def run(
        self, pieces: Pieces, sentences: Stretches, passages: Stretches, brands: Sequence[InferenceSession]
    ) -> Heads:
        heads = _blank_heads(passages, brands)
        stretches = _pieces_of(passages, sentences)
        outputs = ["scores", *self.BRAND_INPUTS] if brands else ["scores"]
        for run, (scores, *encoded) in self.fetch(outputs, pieces, stretches):
            heads.scores[run, 0] = scores
            feed = dict(zip(self.BRAND_INPUTS, encoded, strict=False))
            lengths = stretches.lengths[run].astype(np.int32)
            for head, brand in enumerate(brands, 1):
                [heads.scores[run, head]] = brand.run(None, {**feed, "lengths": lengths})
        return heads


_loaded: WeakValueDictionary[tuple[str, ...], Encoder] = WeakValueDictionary()


def encoder_of(folder: FilterFolder) -> Encoder:
    """Folders with the same files get the same encoder, so its memory and its work are shared."""
    files = [ENCODER_FILE, VOCABULARY_FILE]
    kind: type[SentenceEncoder | PassageEncoder] = PassageEncoder
    if HEAD_FILE in folder.manifest.sha256:
        files, kind = [*files, HEAD_FILE], SentenceEncoder
    digests = tuple(map(folder.digest, files))
    return _loaded.get(digests) or _loaded.setdefault(digests, kind(folder))


def _blank_heads(passages: Stretches, brands: Sequence[InferenceSession]) -> Heads:
    count = len(passages.starts)
    return Heads(np.zeros((count, 1 + len(brands), len(SERVED_OUTPUTS)), np.float32), np.zeros(count, bool))


def _largest(rows: Floats, starts: Indices, lengths: Indices) -> Floats:
    largest = rows[starts]
    for step in range(1, lengths.max()):
        [longer] = (lengths > step).nonzero()
        largest[longer] = np.maximum(largest[longer], rows[starts[longer] + step])
    return largest


def _pieces_of(passages: Stretches, sentences: Stretches) -> Stretches:
    starts, last = sentences.starts[passages.starts], passages.starts + passages.lengths - 1
    return Stretches(starts, sentences.starts[last] + sentences.lengths[last] - starts)


def _runs(lengths: Indices) -> Iterator[Indices]:
    """The stretches that have pieces, in ascending groups. Each costs as much as the longest of its run."""
    by_length = lengths.argsort()
    ascending = lengths[by_length].tolist()
    first = bisect_right(ascending, 0)
    while first < len(ascending):
        shortest = ascending[first]
        fitting = max(_PIECES_PER_RUN // shortest, _FEWEST_STRETCHES)
        end = min(bisect_right(ascending, shortest + _MOST_PADDING), first + fitting)
        yield by_length[first:end]
        first = end
