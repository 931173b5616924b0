"""Writing the paper's BiLSTM as a filter's folder. TensorFlow is not needed for it."""

from pathlib import Path

import numpy as np

from app.filters.folder import Card, FilterFolder
from app.filters.paper import MODEL_FILE, VOCABULARY_FILE, Vocabulary
from training.export.graph import Graph
from training.export.lstm import bidirectional_lstm
from training.paper.weights import Weights


def build_onnx(weights: Weights, *, half: bool = False) -> bytes:
    embedding, *lstm, hidden_kernel, hidden_bias, output_kernel, output_bias = weights
    graph = Graph(half=half)
    ids = graph.input("ids", np.int32, ["batch", "time"])
    lengths = graph.input("lengths", np.int32, ["batch"])
    vectors = graph.node("Gather", graph.weights(embedding), graph.node("Transpose", ids))
    last = graph.node("Transpose", bidirectional_lstm(graph, vectors, lengths, lstm).last, perm=[1, 0, 2])
    hidden = graph.node("Relu", graph.dense(graph.node("Flatten", last), hidden_kernel, hidden_bias))
    score = graph.node("Sigmoid", graph.dense(hidden, output_kernel, output_bias))
    graph.output("score", graph.node("Squeeze", score, graph.constant([1])), np.float32, ["batch"])
    return graph.serialise()


def write_paper_filter(
    path: Path, weights: Weights, vocabulary: Vocabulary, card: Card, *, half: bool = False
) -> FilterFolder:
    files = {
        MODEL_FILE: build_onnx(weights, half=half),
        VOCABULARY_FILE: vocabulary.model_dump_json().encode(),
    }
    return FilterFolder.write(path, "paper", files, card)
