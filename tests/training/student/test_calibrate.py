import numpy as np
from scipy.special import expit

from app.filters.bilstm.encoder import SERVED_OUTPUTS
from training.corpora.post import Post
from training.evaluate.metrics import calibration_error
from training.student.calibrate import calibrate
from training.student.weights import Weights


def test_an_overconfident_shifted_model_becomes_calibrated():
    rng = np.random.default_rng(0)
    true_logits = rng.normal(-1, 2, 4000)
    gold = rng.random(4000) < expit(true_logits)
    logits = np.full((4000, len(SERVED_OUTPUTS)), -30.0)
    logits[:, 0] = 3 * true_logits + 4
    identity = Weights(np.empty(0), [], [], [], [np.eye(len(SERVED_OUTPUTS)), np.zeros(len(SERVED_OUTPUTS))])

    posts = [Post("Text", "corpus", "validation", {"offensive": label}) for label in gold]
    kernel, bias = calibrate(identity, logits, posts).output

    assert calibration_error(gold, expit(logits[:, 0])) > 0.15
    assert calibration_error(gold, expit(logits @ kernel + bias).max(axis=1)) < 0.04
