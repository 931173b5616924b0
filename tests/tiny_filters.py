"""Real filters of one LSTM unit, which adds up weights that a test can rely on."""

import numpy as np

from app.filters.folder import Card, Stance
from app.filters.paper import FIRST_TOKEN, Vocabulary
from training.paper.export import write_paper_filter

HARMLESS = "Danke für den Artikel."
GREY = "Typisch Gutmenschen."
"""Offensive to all but `right`."""
INSULT = "Halt die Klappe, du Idiot!"

_WEIGHTS = {"idiot": 2.0, "gutmenschen": 1.0, "klappe": 0.3, "typisch": 0.1}


def write_tiny_filter(path, **own_weights):
    words = _WEIGHTS | own_weights
    embedding = [[0.0]] * FIRST_TOKEN + [[weight] for weight in words.values()]
    open_gates = [[[0, 0, 1, 0]], [[0, 0, 0, 0]], [20, 20, 0, 20]]
    layers = [embedding, *open_gates, *open_gates, [[1], [1]], [0], [[3]], [-3]]
    card = Card(stance=Stance(en="Knows four words.", de="Kennt vier Wörter."), figures={"words": len(words)})
    weights = [np.array(layer, np.float32) for layer in layers]
    return write_paper_filter(path, weights, Vocabulary(tokens=list(words), stop_words=[]), card)


def write_tiny_filters(directory):
    write_tiny_filter(directory / "neutral")
    write_tiny_filter(directory / "left", gutmenschen=1.5)
    write_tiny_filter(directory / "right", gutmenschen=0.1)
    return directory
