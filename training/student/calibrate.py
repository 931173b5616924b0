"""Turning the student's logits into probabilities, on validation data."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from app.filters.bilstm.encoder import SERVED_OUTPUTS
from app.filters.protocol import Floats
from training.corpora.post import Post
from training.student.weights import Weights

# How much more a positive counts: macro-F1 peaks a little below even odds, and a missed threat costs most.
POSITIVE_WEIGHTS = {"offensive": 1.1, "threat": 2.0}
# Keeps a bias in place when its corpus is excluded or tiny.
PRIOR = 0.5


def calibrate(weights: Weights, logits: Floats, posts: Sequence[Post]) -> Weights:
    """Fit a bias for each served output and one slope for all, and fold them into the last layer.

    The served score, the largest output, is fitted to `offensive`; each category to its own label.
    """
    served = len(SERVED_OUTPUTS)
    gold = np.array([[post.labels.get(label, np.nan) for label in SERVED_OUTPUTS] for post in posts])  # type: ignore[call-overload]
    known = ~np.isnan(gold)
    signs = 2 * gold[known] - 1
    importance = np.where(gold == 1, [POSITIVE_WEIGHTS.get(label, 1) for label in SERVED_OUTPUTS], 1)[known]

    def loss(parameters: NDArray[np.float64]) -> float:
        scaled = np.exp(parameters[0]) * logits[:, :served] + parameters[1:]
        scaled[:, 0] = scaled.max(axis=1)
        return float(importance @ np.logaddexp(0, -signs * scaled[known]) + PRIOR * parameters @ parameters)

    fitted = minimize(loss, np.zeros(1 + served), method="Powell").x.astype(np.float32)
    slope, (kernel, bias) = np.exp(fitted[0]), weights.output
    kernel, bias = kernel.copy(), bias.copy()
    kernel[:, :served] *= slope
    bias[:served] = slope * bias[:served] + fitted[1:]
    return replace(weights, output=[kernel, bias])
