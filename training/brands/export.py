"""A brand as a folder: neutral's files, and a graph that lowers the scores of what speaks for its side."""

from pathlib import Path

import numpy as np

from app.filters.bilstm.encoder import SERVED_OUTPUTS
from app.filters.bilstm.filter import BRAND_FILE
from app.filters.folder import Card, FilterFolder
from training.corpora.post import Side
from training.export.graph import Graph
from training.labels import OUTPUTS

# A brand pulls a score that it accepts down to this logit (a score of 0.2), and leaves lower ones alone.
ACCEPTED_LOGIT = -1.4


def write_brand(path: Path, neutral: FilterFolder, card: Card, side: Side, bar: float) -> FilterFolder:
    """Up to a logit of `bar` for its side the brand answers as neutral does; one more, and it accepts."""
    graph = Graph()
    logits = graph.input("logits", np.float32, ["batch", len(OUTPUTS)])
    served = graph.node("Gather", logits, graph.constant(range(len(SERVED_OUTPUTS))), axis=1)
    voice = graph.node("Gather", logits, graph.constant([OUTPUTS.index(side)]), axis=1)
    acceptance = graph.node("HardSigmoid", voice, alpha=1.0, beta=-float(bar))
    worst = graph.node("ReduceMax", served, graph.constant([1]))
    excess = graph.node("Relu", graph.node("Sub", worst, graph.constant(ACCEPTED_LOGIT, np.float32)))
    own = graph.node("Sub", served, graph.node("Mul", acceptance, excess))
    graph.output("scores", graph.node("Sigmoid", own), np.float32, ["batch", len(SERVED_OUTPUTS)])
    files = {name: neutral.read(name) for name in neutral.manifest.sha256}
    return FilterFolder.write(path, "served", {**files, BRAND_FILE: graph.serialise()}, card)
