"""The part of a served filter that all brands of one neutral have in common."""

import json
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import ClassVar
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray
from onnxruntime import InferenceSession

from app.filters.folder import FilterFolder
from app.filters.protocol import CATEGORIES, Floats
from app.filters.served.pieces import ID_TYPE, PieceReader
from app.filters.served.windows import Indices

ENCODER_FILE = "encoder.onnx"
VOCABULARY_FILE = "vocabulary.json"
SERVED_OUTPUTS = ("offensive", *CATEGORIES)
BRAND_INPUTS = ("logits", "states", "vectors")

_WINDOWS_PER_RUN = 24
_MOST_PADDING = 12

Pieces = NDArray[np.uint16]


class Encoder:
    """Reads text into pieces, and pieces into neutral's scores and what a brand needs for its own."""

    _loaded: ClassVar[WeakValueDictionary[tuple[str, str], "Encoder"]] = WeakValueDictionary()

    def __init__(self, folder: FilterFolder) -> None:
        self.reader = PieceReader(json.loads(folder.read(VOCABULARY_FILE)))
        self._session = folder.session(ENCODER_FILE)

    @classmethod
    def of(cls, folder: FilterFolder) -> "Encoder":
        """Folders with the same files get the same encoder, so its memory and its work are shared."""
        digests = folder.digest(ENCODER_FILE), folder.digest(VOCABULARY_FILE)
        return cls._loaded.get(digests) or cls._loaded.setdefault(digests, cls(folder))

    def run(
        self, pieces: Pieces, starts: Indices, lengths: Indices, brands: Sequence[InferenceSession]
    ) -> Floats:
        """For each stretch of `pieces`, the SERVED_OUTPUTS of neutral and then of each brand."""
        # Where there is nothing to read, there is nothing to object to.
        heads = np.zeros((len(starts), 1 + len(brands), len(SERVED_OUTPUTS)), np.float32)
        fetched = ["scores", *BRAND_INPUTS] if brands else ["scores"]
        for run in _runs(lengths):
            # The graphs ignore whatever follows a stretch's length.
            ids = pieces.take(starts[run] + np.arange(lengths[run[-1]])[:, None], mode="clip")
            feed = {"lengths": lengths[run].astype(np.int32)}
            heads[run, 0], *encoded = self._session.run(fetched, {"ids": ids.astype(np.int32), **feed})
            feed.update(zip(BRAND_INPUTS, encoded, strict=False))
            for head, brand in enumerate(brands, 1):
                [heads[run, head]] = brand.run(None, feed)
        return heads


def _runs(lengths: Indices) -> Iterator[Indices]:
    """The stretches that have pieces, in ascending groups. Each costs as much as the longest of its run."""
    by_length = lengths.argsort()
    ascending = lengths[by_length].tolist()
    first = bisect_right(ascending, 0)
    while first < len(ascending):
        end = min(bisect_right(ascending, ascending[first] + _MOST_PADDING), first + _WINDOWS_PER_RUN)
        yield by_length[first:end]
        first = end


def unpack(packed: Sequence[bytes]) -> tuple[Pieces, Indices]:
    """What a PieceReader gave, as all ids end to end and the number in each."""
    pieces = np.frombuffer(b"".join(packed), ID_TYPE)
    return pieces, np.fromiter(map(len, packed), np.intp, len(packed)) // pieces.itemsize
