"""A served filter as ONNX graphs and a folder."""

import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx

from app.filters.folder import Card, FilterFolder
from app.filters.protocol import Floats
from app.filters.served.encoder import BRAND_INPUTS, ENCODER_FILE, SERVED_OUTPUTS, VOCABULARY_FILE, unpack
from app.filters.served.filter import BRAND_FILE, ServedFilter
from training.export.agreement import check_agreement
from training.export.graph import Graph, Shape
from training.export.lstm import bidirectional_lstm
from training.student.network import TrainedNetwork
from training.student.weights import ACCEPTED_LOGIT, Weights

AGREEMENT_SAMPLES = 200

_OUTPUTS_SHAPE: Shape = ["batch", len(SERVED_OUTPUTS)]


def write_served_filter(
    path: Path, weights: Weights, vocabulary: Sequence[str], card: Card, samples: Sequence[str]
) -> FilterFolder:
    """Write the folder, unless ONNX and Keras disagree on the samples."""
    weights = weights.as_stored()
    files = {
        ENCODER_FILE: _encoder_graph(weights),
        VOCABULARY_FILE: json.dumps(vocabulary, ensure_ascii=False, separators=(",", ":")).encode(),
    }
    if weights.brand:
        files[BRAND_FILE] = _brand_graph(weights, weights.brand)
    with TemporaryDirectory() as draft:
        served = ServedFilter(FilterFolder.write(Path(draft), "served", files, card))

    def exported(packed: Sequence[bytes]) -> Floats:
        pieces, lengths = unpack(packed)
        return np.stack(served.run(pieces, lengths.cumsum() - lengths, lengths), axis=1)

    packed = [pieces for pieces in map(served.encoder.reader.read, samples[:AGREEMENT_SAMPLES]) if pieces]
    check_agreement(TrainedNetwork(weights).heads(packed), exported, packed)
    return FilterFolder.write(path, "served", files, card)


def _encoder_graph(weights: Weights) -> bytes:
    graph = Graph(half=True)
    ids = graph.input("ids", np.int32, ["time", "batch"])
    lengths = graph.input("lengths", np.int32, ["batch"])
    vectors = graph.node("Gather", graph.weights(weights.embeddings), ids)
    states = bidirectional_lstm(graph, vectors, lengths, weights.lstm).steps
    peaks = graph.node("Transpose", _largest(graph, states, axis=0), perm=[1, 0, 2])
    hidden = graph.dense(graph.node("Relu", graph.node("Flatten", peaks)), *weights.hidden)
    logits = graph.dense(graph.node("Relu", hidden), *weights.output)
    graph.output("scores", graph.node("Sigmoid", logits), np.float32, _OUTPUTS_SHAPE)
    for (name, shape), tensor in zip(_shapes(weights).items(), (logits, states, vectors), strict=True):
        graph.output(name, tensor, np.float32, shape)
    return graph.serialise()


def _brand_graph(weights: Weights, head: list[Floats]) -> bytes:
    graph = Graph(half=True)
    logits, states, vectors = (
        graph.input(name, np.float32, shape) for name, shape in _shapes(weights).items()
    )
    acceptance = _acceptance(graph, head, states, vectors, graph.input("lengths", np.int32, ["batch"]))
    worst = graph.node("ReduceMax", logits, graph.constant([1]))
    excess = graph.node("Relu", graph.node("Sub", worst, graph.constant(ACCEPTED_LOGIT, np.float32)))
    own = graph.node("Sub", logits, graph.node("Mul", acceptance, excess))
    graph.output("scores", graph.node("Sigmoid", own), np.float32, _OUTPUTS_SHAPE)
    return graph.serialise()


def _shapes(weights: Weights) -> dict[str, Shape]:
    """Of what the encoder hands to a brand."""
    states: Shape = ["time", 2, "batch", len(weights.lstm[1])]
    vectors: Shape = ["time", "batch", weights.embeddings.shape[1]]
    return dict(zip(BRAND_INPUTS, (_OUTPUTS_SHAPE, states, vectors), strict=True))


def _acceptance(graph: Graph, head: list[Floats], states: str, vectors: str, lengths: str) -> str:
    joined = graph.node(
        "Reshape", graph.node("Transpose", states, perm=[0, 2, 1, 3]), graph.constant([0, 0, -1])
    )
    cues = graph.node("Relu", graph.dense(graph.node("Concat", joined, vectors, axis=2), *head[:2]))
    time = graph.node("Squeeze", graph.node("Shape", vectors, end=1))
    steps = graph.node("Range", graph.constant(0), time, graph.constant(1))
    within = graph.node(
        "Less",
        graph.node("Unsqueeze", steps, graph.constant([1, 2])),
        graph.node("Unsqueeze", graph.node("Cast", lengths, to=onnx.TensorProto.INT64), graph.constant([1])),
    )
    cues = graph.node("Mul", cues, graph.node("Cast", within, to=onnx.TensorProto.FLOAT))
    evidence = graph.dense(_largest(graph, cues, axis=0), *head[2:])
    return graph.node("HardSigmoid", evidence, alpha=1.0, beta=0.0)


def _largest(graph: Graph, tensor: str, axis: int) -> str:
    return graph.node("ReduceMax", tensor, graph.constant([axis]), keepdims=0)
