"""Getting the trainable weights back out of a served folder."""

import json
from collections.abc import Callable, Sequence

import numpy as np
import onnx
from scipy.special import expit

from app.filters.bilstm.encoder import ENCODER_FILE, HEAD_FILE, SERVED_OUTPUTS, VOCABULARY_FILE
from app.filters.bilstm.pieces import PieceReader
from app.filters.folder import FilterFolder
from app.filters.protocol import Floats
from training.export.lstm import keras_lstm_weights
from training.student.network import TrainedNetwork, read_example
from training.student.weights import Weights


def keras_scorer(folder: FilterFolder) -> Callable[[Sequence[str]], Floats]:
    """Neutral in Keras, for texts of one window."""
    # Weights, and nothing else, are stored as float16, in the order of the layers.
    embeddings, kernel, recurrent, biases, *dense = (
        onnx.numpy_helper.to_array(tensor).astype(np.float32)
        for name in (ENCODER_FILE, HEAD_FILE)
        for tensor in onnx.load_from_string(folder.read(name)).graph.initializer
        if tensor.data_type == onnx.TensorProto.FLOAT16
    )
    lstm = keras_lstm_weights(kernel, recurrent, biases)
    network = TrainedNetwork(Weights(embeddings, lstm, dense[:2], dense[2:4], dense[4:]))
    reader = PieceReader(json.loads(folder.read(VOCABULARY_FILE)))

    def score(texts: Sequence[str]) -> Floats:
        examples = [read_example(reader, text) for text in texts]
        scores = np.zeros(len(texts), np.float32)
        if readable := [row for row, example in enumerate(examples) if example]:
            logits = network.logits([examples[row] for row in readable])
            scores[readable] = expit(logits[:, : len(SERVED_OUTPUTS)].max(axis=1))
        return scores

    return score
