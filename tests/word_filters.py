"""Real `served` filters whose outputs are those of a text's worst word, so that tests can state them."""

import json

import numpy as np

from app.filters.folder import Card, FilterFolder, Stance
from app.filters.served.filter import MODEL_FILE, SERVED_OUTPUTS, VOCABULARY_FILE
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
    table = np.zeros((len(_NEUTRAL), 2, len(SERVED_OUTPUTS)), np.float32)
    for row, (word, (output, score)) in zip(table, _NEUTRAL.items(), strict=True):
        row[:, SERVED_OUTPUTS.index(output)] = score / 16, own_scores.get(word, score) / 16
    graph = Graph()
    ids, lengths = (
        graph.input("ids", np.int32, ["time", "batch"]),
        graph.input("lengths", np.int32, ["batch"]),
    )
    steps = graph.node("CumSum", graph.node("Pow", ids, graph.constant(0, np.int32)), graph.constant(0))
    read = graph.node("Where", graph.node("LessOrEqual", steps, lengths), ids, graph.constant(0, np.int32))
    worst = graph.node(
        "ReduceMax", graph.node("Gather", graph.weights(table), read), graph.constant([0]), keepdims=0
    )
    graph.output("heads", worst, np.float32, ["batch", *table.shape[1:]])
    files = {MODEL_FILE: graph.serialise(), VOCABULARY_FILE: json.dumps(list(_NEUTRAL)).encode()}
    FilterFolder.write(path, "served", files, Card(stance=Stance(en="Six words.", de="Sechs Wörter.")))


def write_word_filters(directory):
    write_word_filter(directory / "neutral")
    write_word_filter(directory / "left", gutmenschen=14)
    write_word_filter(directory / "right", gutmenschen=2)
    write_word_filter(directory / "mild", dumm=2)
    return directory
