"""Real `served` filters whose outputs are those of a text's worst word, so that tests can state them."""

import json

import numpy as np

from app.filters.bilstm.encoder import ENCODER_FILE, HEAD_FILE, SERVED_OUTPUTS, VOCABULARY_FILE
from app.filters.bilstm.filter import BRAND_FILE
from app.filters.bilstm.pieces import PADDING, UNKNOWN
from app.filters.folder import Card, FilterFolder, Stance
from training.export.graph import Graph

OBJECTION = "unsachlich"
# Fractions of 16, which float32 holds exactly.
_NEUTRAL = {
    PADDING: ("offensive", 0),
    UNKNOWN: ("offensive", 1),
    "naja": ("offensive", 4),
    "erschlagen": ("threat", 8),
    "gutmenschen": ("offensive", 9),
    "dumm": ("insult", 12),
    "pack": ("hate", 13),
    "idiot": ("insult", 15),
    OBJECTION: ("offensive", 1),
}
_WORDS = ["batch", len(_NEUTRAL)]


def write_word_filter(path, **own_scores):
    files = {
        ENCODER_FILE: _encoder(),
        HEAD_FILE: _head(),
        VOCABULARY_FILE: json.dumps(list(_NEUTRAL)).encode(),
    }
    if own_scores:
        files[BRAND_FILE] = _brand(own_scores)
    FilterFolder.write(path, "served", files, Card(stance=Stance(en="Six words.", de="Sechs Wörter.")))


def _encoder():
    """A sentence's features say which words it has."""
    graph = Graph()
    ids = graph.input("ids", np.int32, ["time", "batch"])
    lengths = graph.input("lengths", np.int32, ["batch"])
    steps = graph.node("CumSum", graph.node("Pow", ids, graph.constant(0, np.int32)), graph.constant(0))
    read = graph.node("Where", graph.node("LessOrEqual", steps, lengths), ids, graph.constant(0, np.int32))
    vectors = graph.node("Gather", graph.weights(np.diag(np.arange(len(_NEUTRAL)) > 0)), read)
    present = graph.node("ReduceMax", vectors, graph.constant([0]), keepdims=0)
    graph.output("features", present, np.float32, _WORDS)
    states = graph.node("Concat", *[graph.node("Unsqueeze", vectors, graph.constant([1]))] * 2, axis=1)
    graph.output("states", states, np.float32, ["time", 2, *_WORDS])
    graph.output("vectors", vectors, np.float32, ["time", *_WORDS])
    return graph.serialise()


def _head():
    graph = Graph()
    present = graph.input("features", np.float32, _WORDS)
    _score_worst_word(graph, present, {})
    objection = graph.node("Gather", present, graph.constant(list(_NEUTRAL).index(OBJECTION)), axis=1)
    graph.output("objects", graph.node("Greater", objection, graph.constant(0, np.float32)), bool, ["batch"])
    graph.output("logits", present, np.float32, _WORDS)
    return graph.serialise()


def _brand(own_scores):
    graph = Graph()
    _score_worst_word(graph, graph.input("logits", np.float32, _WORDS), own_scores)
    return graph.serialise()


def _score_worst_word(graph, present, own_scores):
    table = np.zeros((len(_NEUTRAL), len(SERVED_OUTPUTS)), np.float32)
    for row, (word, (output, score)) in zip(table, _NEUTRAL.items(), strict=True):
        row[SERVED_OUTPUTS.index(output)] = own_scores.get(word, score) / 16
    of_words = graph.node("Mul", graph.node("Unsqueeze", present, graph.constant([2])), graph.weights(table))
    worst = graph.node("ReduceMax", of_words, graph.constant([1]), keepdims=0)
    graph.output("scores", worst, np.float32, ["batch", len(SERVED_OUTPUTS)])


def write_word_filters(directory):
    write_word_filter(directory / "neutral")
    write_word_filter(directory / "left", gutmenschen=14)
    write_word_filter(directory / "right", gutmenschen=2)
    write_word_filter(directory / "mild", dumm=2)
    return directory
