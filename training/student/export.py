"""A served filter as an ONNX graph and a folder."""

import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import onnx

from app.filters.folder import Card, FilterFolder
from app.filters.protocol import Floats
from app.filters.served.filter import MODEL_FILE, SERVED_OUTPUTS, VOCABULARY_FILE, ServedFilter, unpack
from training.export.agreement import check_agreement
from training.export.graph import Graph
from training.export.lstm import bidirectional_lstm
from training.student.network import TrainedNetwork
from training.student.weights import ACCEPTED_LOGIT, Weights

AGREEMENT_SAMPLES = 200


def write_served_filter(
    path: Path, weights: Weights, vocabulary: Sequence[str], card: Card, samples: Sequence[str]
) -> FilterFolder:
    """Write the folder, unless ONNX and Keras disagree on the samples."""
    weights = weights.as_stored()
    files = {
        MODEL_FILE: _graph(weights),
        VOCABULARY_FILE: json.dumps(vocabulary, ensure_ascii=False, separators=(",", ":")).encode(),
    }
    with TemporaryDirectory() as draft:
        served = ServedFilter(FilterFolder.write(Path(draft), "served", files, card))

    def exported(packed: Sequence[bytes]) -> Floats:
        pieces, lengths = unpack(packed)
        return served.run(pieces, lengths.cumsum() - lengths, lengths)

    packed = [pieces for pieces in map(served.reader.read, samples[:AGREEMENT_SAMPLES]) if pieces]
    check_agreement(TrainedNetwork(weights).heads(packed), exported, packed)
    return FilterFolder.write(path, "served", files, card)


def _graph(weights: Weights) -> bytes:
    graph = Graph(half=True)
    ids = graph.input("ids", np.int32, ["time", "batch"])
    lengths = graph.input("lengths", np.int32, ["batch"])
    vectors = graph.node("Gather", graph.weights(weights.embeddings), ids)
    states = bidirectional_lstm(graph, vectors, lengths, weights.lstm).steps
    peaks = graph.node("Transpose", _largest(graph, states, axis=0), perm=[1, 0, 2])
    hidden = graph.dense(graph.node("Relu", graph.node("Flatten", peaks)), *weights.hidden)
    neutral = graph.dense(graph.node("Relu", hidden), *weights.output)

    own = neutral
    if weights.brand:
        acceptance = _acceptance(graph, weights.brand, states, vectors, lengths)
        worst = graph.node("ReduceMax", neutral, graph.constant([1]))
        excess = graph.node("Relu", graph.node("Sub", worst, graph.constant(ACCEPTED_LOGIT, np.float32)))
        own = graph.node("Sub", neutral, graph.node("Mul", acceptance, excess))
    heads = graph.node("Reshape", graph.node("Concat", neutral, own, axis=1), graph.constant([0, 2, -1]))
    graph.output("heads", graph.node("Sigmoid", heads), np.float32, ["batch", 2, len(SERVED_OUTPUTS)])
    return graph.serialise()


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
