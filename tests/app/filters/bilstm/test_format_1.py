"""A brand as the first release wrote it: graphs that score whole passages, and no head of their own."""

import hashlib
import json

import numpy as np
import pytest

from app.filters.catalogue import load_filter
from app.filters.folder import FilterFolder
from training.export.graph import Graph

VOCABULARY = ["[PAD]", "[UNK]", "dumm", "idiot"]


def graph_of(sixteenths, brand):
    """Scores a passage by its first word."""
    graph = Graph()
    graph.input("lengths", np.int32, ["batch"])
    names = ("logits", "states", "vectors")
    ids, *_ = [graph.input(name, np.int32, ["time", "batch"]) for name in (names if brand else ["ids"])]
    for name in () if brand else names:
        graph.output(name, ids, np.int32, ["time", "batch"])
    table = graph.weights(np.outer(sixteenths, [1, 0, 0, 0, 0, 0]) / 16)
    first = graph.node("Gather", ids, graph.constant(0))
    graph.output("scores", graph.node("Gather", table, first), np.float32, ["batch", 6])
    return graph.serialise()


@pytest.fixture
def brand(tmp_path):
    files = {
        "encoder.onnx": graph_of([0, 1, 12, 15], brand=False),
        "brand.onnx": graph_of([0, 1, 2, 2], brand=True),
        "vocabulary.json": json.dumps(VOCABULARY).encode(),
    }
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "filter.json").write_text(json.dumps({"format": 1, "kind": "served", "sha256": digests}))
    (tmp_path / "card.json").write_text(json.dumps({"stance": {"en": "Old.", "de": "Alt."}}))
    return load_filter(FilterFolder.open(tmp_path))


def test_it_keeps_its_brand_and_the_floor_and_finds_an_obvious_sentence(brand):
    scores = brand.score(["", "dumm", "Idiot", "Guten Tag. Idiot! Bis bald."])
    assert (16 * scores.score).tolist() == [0, 2, 15, 15]


def test_it_is_explained(brand):
    prepared = brand.prepare("Guten Tag. Idiot!")
    assert (16 * prepared.score(np.array([[True, True], [False, True]]))).tolist() == [15, 1]
