"""The three exported models, which count their n-grams themselves."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.filters.folder import open_session
from app.filters.protocol import Floats
from app.filters.svm.features import Streams

MODELS = ("model_1", "model_2", "model_3")
CHARACTER_STREAMS = ("raw", "tokenised", "marked")
WORD_STREAMS = ("tags", "lemmas")

_ROWS_IN_A_CALL = 64


class EnsembleGraph:
    def __init__(self, model: bytes) -> None:
        self._session = open_session(model)

    def probabilities(self, rows: Sequence[Streams]) -> Floats:
        """A column for each of MODELS."""
        result = np.empty((len(rows), len(MODELS)), np.float32)
        for start in range(0, len(rows), _ROWS_IN_A_CALL):
            part = slice(start, start + _ROWS_IN_A_CALL)
            [result[part]] = self._session.run(None, _inputs(rows[part]))
        return result


def median(probabilities: Floats) -> Floats:
    """At least 0.5 exactly when two of the three are."""
    return np.sort(probabilities)[:, 1]


def _inputs(rows: Sequence[Streams]) -> dict[str, NDArray[Any]]:
    """Rows are padded with NUL or the empty string, which no n-gram holds."""
    columns = dict(zip(Streams._fields, zip(*rows, strict=True), strict=True))
    inputs: dict[str, NDArray[Any]] = {"measures": np.array(columns["measures"], np.float32)}
    for name in CHARACTER_STREAMS:
        inputs[name] = np.array(columns[name], np.str_).view(np.int32).reshape(len(rows), -1)
    for name in WORD_STREAMS:
        width = max(map(len, columns[name])) or 1
        inputs[name] = np.array([[*words, *[""] * (width - len(words))] for words in columns[name]], object)
    return inputs
