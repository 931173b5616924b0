"""The paper's layers as NumPy arrays, in the order of Keras's `get_weights()`."""

import numpy as np

from app.filters.protocol import Floats

EMBEDDING_SIZE = 50
LSTM_UNITS = 64
DENSE_UNITS = 16

Weights = list[Floats]
"""The embedding; three arrays for each direction of the LSTM; kernel and bias of two dense layers."""


def initial_weights(vocabulary_size: int, rng: np.random.Generator) -> Weights:
    """Keras's default initialisation, drawn here so that one compiled model can start anew many times."""

    def glorot(inputs: int, outputs: int) -> Floats:
        limit = np.sqrt(6 / (inputs + outputs))
        return rng.uniform(-limit, limit, (inputs, outputs)).astype(np.float32)

    def dense(inputs: int, outputs: int) -> Weights:
        return [glorot(inputs, outputs), np.zeros(outputs, np.float32)]

    def lstm() -> Weights:
        kernel, bias = dense(EMBEDDING_SIZE, 4 * LSTM_UNITS)
        bias[LSTM_UNITS : 2 * LSTM_UNITS] = 1  # the forget gate
        orthogonal, triangle = np.linalg.qr(rng.normal(size=(4 * LSTM_UNITS, LSTM_UNITS)))
        return [kernel, (orthogonal * np.sign(triangle.diagonal())).T.astype(np.float32), bias]

    embedding = rng.uniform(-0.05, 0.05, (vocabulary_size, EMBEDDING_SIZE)).astype(np.float32)
    return [embedding, *lstm(), *lstm(), *dense(2 * LSTM_UNITS, DENSE_UNITS), *dense(DENSE_UNITS, 1)]
