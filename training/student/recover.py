"""Getting the trainable weights back out of a served folder."""

import json
from collections.abc import Callable, Sequence

import numpy as np
import onnx

from app.filters.folder import FilterFolder
from app.filters.protocol import Floats
from app.filters.served.encoder import ENCODER_FILE, VOCABULARY_FILE
from app.filters.served.filter import BRAND_FILE
from app.filters.served.pieces import PieceReader
from training.export.lstm import keras_lstm_weights
from training.student.network import TrainedNetwork
from training.student.weights import Weights


def recover(folder: FilterFolder) -> tuple[Weights, list[str]]:
    """The weights and the vocabulary."""
    # Weights, and nothing else, are stored as float16, in the order of the layers.
    embeddings, kernel, recurrent, biases, *dense = (
        onnx.numpy_helper.to_array(tensor).astype(np.float32)
        for name in (ENCODER_FILE, BRAND_FILE)
        if name in folder.manifest.sha256
        for tensor in onnx.load_from_string(folder.read(name)).graph.initializer
        if tensor.data_type == onnx.TensorProto.FLOAT16
    )
    lstm = keras_lstm_weights(kernel, recurrent, biases)
    weights = Weights(embeddings, lstm, dense[:2], dense[2:4], dense[4:] or None)
    return weights, json.loads(folder.read(VOCABULARY_FILE))


def keras_scorer(folder: FilterFolder) -> Callable[[Sequence[str]], Floats]:
    """The filter's own head in Keras, for texts of one window."""
    weights, vocabulary = recover(folder)
    network, reader = TrainedNetwork(weights), PieceReader(vocabulary)

    def score(texts: Sequence[str]) -> Floats:
        pieces = [reader.read(text) for text in texts]
        return np.where([bool(row) for row in pieces], network.heads(pieces)[:, 1].max(axis=1), 0)

    return score
