"""Keras's `Bidirectional(LSTM)` as one fused operator, where Keras's own export writes slow loops."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from app.filters.protocol import Floats
from training.export.graph import Graph

# Keras orders the gates input, forget, cell, output; ONNX input, output, forget, cell.
_GATE_ORDER = (0, 3, 1, 2)


class LstmOutputs(NamedTuple):
    """Axis "direction" is forward, then backward, the order in which Keras concatenates them."""

    steps: str
    """[time, direction, batch, units]; zero beyond a text's length."""
    last: str
    """[direction, batch, units]; zero for a text of no length."""


def bidirectional_lstm(graph: Graph, vectors: str, lengths: str, weights: Sequence[Floats]) -> LstmOutputs:
    """Read `vectors` (float32 [time, batch, features]) up to `lengths` (int32 [batch]).

    `weights` is the layer's `get_weights()`: kernel, recurrent kernel and bias, forward and then backward.
    """
    kernel, recurrent, bias = (
        np.stack([_reorder_gates(weights[part]), _reorder_gates(weights[part + 3])]) for part in range(3)
    )
    # ONNX has a second bias, for the recurrent product.
    biases = np.concatenate([bias, np.zeros_like(bias)], axis=1)
    inputs = [vectors, graph.weights(kernel), graph.weights(recurrent), graph.weights(biases), lengths]
    return LstmOutputs(
        *graph.nodes("LSTM", inputs, 2, direction="bidirectional", hidden_size=recurrent.shape[-1])
    )


def keras_lstm_weights(kernel: Floats, recurrent: Floats, biases: Floats) -> list[Floats]:
    """The way back, from the operator's three tensors to the layer's `get_weights()`."""
    return [
        np.concatenate([np.split(weights[direction], 4)[gate] for gate in np.argsort(_GATE_ORDER)]).T
        for direction in range(2)
        for weights in (kernel, recurrent, np.split(biases, 2, axis=1)[0])
    ]


def _reorder_gates(weights: Floats) -> Floats:
    gates = np.split(weights.T, 4)
    return np.concatenate([gates[gate] for gate in _GATE_ORDER])
