"""A served filter as ONNX graphs and a folder."""

import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx
from scipy.special import expit

from app.filters.bilstm.encoder import ENCODER_FILE, HEAD_FILE, SERVED_OUTPUTS, VOCABULARY_FILE
from app.filters.bilstm.filter import BilstmFilter
from app.filters.bilstm.passages import Stretches
from app.filters.bilstm.pieces import unpack
from app.filters.folder import Card, FilterFolder
from app.filters.protocol import Floats
from training.export.agreement import check_agreement
from training.export.graph import Graph
from training.export.lstm import bidirectional_lstm
from training.labels import OUTPUTS
from training.student.network import BREAK, TrainedNetwork, read_sentences
from training.student.weights import Weights

AGREEMENT_SAMPLES = 200


def write_bilstm_filter(
    path: Path, weights: Weights, vocabulary: Sequence[str], card: Card, samples: Sequence[str]
) -> FilterFolder:
    """Write the folder, unless ONNX and Keras disagree on the samples."""
    weights = weights.as_stored()
    files = {
        ENCODER_FILE: _encoder_graph(weights),
        HEAD_FILE: _head_graph(weights),
        VOCABULARY_FILE: json.dumps(vocabulary, ensure_ascii=False, separators=(",", ":")).encode(),
    }
    with TemporaryDirectory() as draft:
        served = BilstmFilter(FilterFolder.write(Path(draft), "served", files, card))

    def exported(texts: Sequence[list[bytes]]) -> Floats:
        pieces, lengths = unpack([sentence for text in texts for sentence in text])
        counts = np.array([len(text) for text in texts])
        return served.run(pieces, Stretches.end_to_end(lengths), Stretches.end_to_end(counts)).scores[:, 0]

    read = (read_sentences(served.encoder.reader, text) for text in samples[:AGREEMENT_SAMPLES])
    texts = list(filter(None, read))
    logits = TrainedNetwork(weights).logits(list(map(BREAK.join, texts)))
    check_agreement(expit(logits[:, : len(SERVED_OUTPUTS)]), exported, texts)
    return FilterFolder.write(path, "served", files, card)


def _encoder_graph(weights: Weights) -> bytes:
    graph = Graph(half=True)
    ids = graph.input("ids", np.int32, ["time", "batch"])
    lengths = graph.input("lengths", np.int32, ["batch"])
    vectors = graph.node("Gather", graph.weights(weights.embeddings), ids)
    states = bidirectional_lstm(graph, vectors, lengths, weights.lstm).steps

    def over_time(operator: str) -> str:
        reduced = graph.node(operator, states, graph.constant([0]), keepdims=0)
        return graph.node("Flatten", graph.node("Transpose", reduced, perm=[1, 0, 2]))

    counts = graph.node(
        "Unsqueeze", graph.node("Cast", lengths, to=onnx.TensorProto.FLOAT), graph.constant([1])
    )
    largest, mean = (
        graph.node("Relu", over_time("ReduceMax")),
        graph.node("Div", over_time("ReduceSum"), counts),
    )
    features = graph.node("Relu", graph.dense(graph.node("Concat", largest, mean, axis=1), *weights.sentence))
    graph.output("features", features, np.float32, ["batch", len(weights.sentence[1])])
    # For the filters that are learned on top of this one.
    graph.output("states", states, np.float32, ["time", 2, "batch", len(weights.lstm[1])])
    graph.output("vectors", vectors, np.float32, ["time", "batch", weights.embeddings.shape[1]])
    return graph.serialise()


def _head_graph(weights: Weights) -> bytes:
    graph = Graph(half=True)
    features = graph.input("features", np.float32, ["batch", len(weights.sentence[1])])
    logits = graph.dense(graph.node("Relu", graph.dense(features, *weights.hidden)), *weights.output)
    scores = graph.node(
        "Sigmoid", graph.node("Gather", logits, graph.constant(range(len(SERVED_OUTPUTS))), axis=1)
    )
    objection = graph.node("Gather", logits, graph.constant(OUTPUTS.index("objection")), axis=1)
    graph.output("scores", scores, np.float32, ["batch", len(SERVED_OUTPUTS)])
    graph.output("objects", graph.node("Greater", objection, graph.constant(0, np.float32)), bool, ["batch"])
    graph.output("logits", logits, np.float32, ["batch", len(OUTPUTS)])
    return graph.serialise()
