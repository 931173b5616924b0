"""Real `served` filters whose outputs are those of a text's worst word, so that tests can state them."""

import json

import numpy as np

from app.filters.folder import Card, FilterFolder, Stance
from app.filters.served.encoder import BRAND_INPUTS, ENCODER_FILE, SERVED_OUTPUTS, VOCABULARY_FILE
from app.filters.served.filter import BRAND_FILE
from app.filters.served.pieces import PADDING, UNKNOWN
from training.export.graph import Graph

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
}


def write_word_filter(path, **own_scores):
    files = {ENCODER_FILE: _encoder(), VOCABULARY_FILE: json.dumps(list(_NEUTRAL)).encode()}
    if own_scores:
        files[BRAND_FILE] = _brand(own_scores)
    FilterFolder.write(path, "served", files, Card(stance=Stance(en="Six words.", de="Sechs Wörter.")))


def _encoder():
    """Hands a brand the ids themselves, with 0 past each text's end."""
    graph = Graph()
    ids = graph.input("ids", np.int32, ["time", "batch"])
    lengths = graph.input("lengths", np.int32, ["batch"])
    steps = graph.node("CumSum", graph.node("Pow", ids, graph.constant(0, np.int32)), graph.constant(0))
    read = graph.node("Where", graph.node("LessOrEqual", steps, lengths), ids, graph.constant(0, np.int32))
    for name in BRAND_INPUTS:
        graph.output(name, read, np.int32, ["time", "batch"])
    return _score_worst_word(graph, read, {})


def _brand(own_scores):
    graph = Graph()
    graph.input("lengths", np.int32, ["batch"])
    read, *_ = [graph.input(name, np.int32, ["time", "batch"]) for name in BRAND_INPUTS]
    return _score_worst_word(graph, read, own_scores)


def _score_worst_word(graph, ids, own_scores):
    table = np.zeros((len(_NEUTRAL), len(SERVED_OUTPUTS)), np.float32)
    for row, (word, (output, score)) in zip(table, _NEUTRAL.items(), strict=True):
        row[SERVED_OUTPUTS.index(output)] = own_scores.get(word, score) / 16
    of_words = graph.node("Gather", graph.weights(table), ids)
    worst = graph.node("ReduceMax", of_words, graph.constant([0]), keepdims=0)
    graph.output("scores", worst, np.float32, ["batch", len(SERVED_OUTPUTS)])
    return graph.serialise()


def write_word_filters(directory):
    write_word_filter(directory / "neutral")
    write_word_filter(directory / "left", gutmenschen=14)
    write_word_filter(directory / "right", gutmenschen=2)
    write_word_filter(directory / "mild", dumm=2)
    return directory
