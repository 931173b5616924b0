"""A brand as a folder: neutral's files, and a graph that lowers the scores of what speaks for its side."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from app.filters.bilstm.encoder import SERVED_OUTPUTS
from app.filters.bilstm.filter import BRAND_FILE
from app.filters.folder import Card, FilterFolder
from training.corpora.post import Label, Side
from training.export.graph import Graph
from training.labels import OUTPUTS

# A brand pulls a score that it accepts towards this logit (a score of 0.2), and leaves lower ones alone.
ACCEPTED_LOGIT = -1.4
# It stops short, so that accepted texts keep their order in the queue.
MOST_ACCEPTANCE = 0.9
# Keeps the logarithm finite where the student rules out a side, or all else.
LEAST_CHANCE = 1e-6

Prices = Mapping[Label, float]
"""What it costs to pass a text of each kind, where passing one of the own side gains 1."""


def write_brand(path: Path, neutral: FilterFolder, card: Card, side: Side, prices: Prices) -> FilterFolder:
    """It answers as neutral does until the gain outweighs the cost, and accepts more as the gain grows."""
    graph = Graph()
    logits = graph.input("logits", np.float32, ["batch", len(OUTPUTS)])
    chances = graph.node("Max", graph.node("Sigmoid", logits), graph.constant(LEAST_CHANCE, np.float32))
    gain = graph.node("Gather", chances, graph.constant([OUTPUTS.index(side)]), axis=1)
    cost = graph.node(
        "MatMul", chances, graph.constant([[prices.get(label, 0)] for label in OUTPUTS], np.float32)
    )
    bounds = graph.constant(0, np.float32), graph.constant(MOST_ACCEPTANCE, np.float32)
    acceptance = graph.node("Clip", graph.node("Log", graph.node("Div", gain, cost)), *bounds)

    served = graph.node("Gather", logits, graph.constant(range(len(SERVED_OUTPUTS))), axis=1)
    worst = graph.node("ReduceMax", served, graph.constant([1]))
    excess = graph.node("Relu", graph.node("Sub", worst, graph.constant(ACCEPTED_LOGIT, np.float32)))
    own = graph.node("Sub", served, graph.node("Mul", acceptance, excess))
    graph.output("scores", graph.node("Sigmoid", own), np.float32, ["batch", len(SERVED_OUTPUTS)])
    files = {name: neutral.read(name) for name in neutral.manifest.sha256}
    return FilterFolder.write(path, "served", {**files, BRAND_FILE: graph.serialise()}, card)
