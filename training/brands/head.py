"""Training a brand's head on neutral's frozen encoder."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import keras
import numpy as np
import tensorflow as tf
from numpy.typing import NDArray
from rich.progress import track

from training.student.network import BrandHead, TrainedNetwork
from training.student.weights import Weights
from training.workspace import console

SEED = 0
CUES = 32
STEPS = 300
TEXTS_PER_GROUP = 40
LEARNING_RATE = 5e-3
DROPPED_PIECES = 0.15
# With no weights the head answers as neutral does, so decay holds the brand near neutral.
WEIGHT_DECAY = 0.1


@dataclass(frozen=True)
class Group:
    """Texts as pieces. A group's weight does not depend on its size."""

    pieces: Sequence[bytes]
    accepted: bool
    weight: float


def fit_head(neutral: Weights, groups: Sequence[Group]) -> Weights:
    """Neutral's weights with a head that tells the accepted groups from the others."""
    keras.utils.set_random_seed(SEED)
    rng, noise = random.Random(SEED), np.random.default_rng(SEED)
    network = TrainedNetwork(neutral)
    features = [list(network.features(sorted(group.pieces, key=len))) for group in groups]
    width = features[0][0].shape[1]
    head = BrandHead(width, CUES)
    schedule = keras.optimizers.schedules.CosineDecay(LEARNING_RATE, STEPS)
    optimiser = keras.optimizers.AdamW(schedule, weight_decay=WEIGHT_DECAY)
    accepted = np.repeat([group.accepted for group in groups], TEXTS_PER_GROUP).astype(np.float32)
    weights = np.repeat([group.weight / TEXTS_PER_GROUP for group in groups], TEXTS_PER_GROUP).astype(
        np.float32
    )

    def learn(padded: tf.Tensor, within: tf.Tensor) -> None:
        with tf.GradientTape() as tape:
            evidence = head.evidence(tf.cast(padded, tf.float32), within)[:, 0]
            loss = tf.reduce_sum(weights * tf.nn.sigmoid_cross_entropy_with_logits(accepted, evidence))
        optimiser.apply(tape.gradient(loss, head.variables), head.variables)

    signature = [tf.TensorSpec((None, None, width), tf.float16), tf.TensorSpec((None, None), tf.bool)]
    step = tf.function(learn, input_signature=signature)
    for _ in track(range(STEPS), "Branding", console=console):
        batch = [text for texts in features for text in rng.choices(texts, k=TEXTS_PER_GROUP)]
        padded, within = _pad(batch)
        step(padded, within & (noise.random(within.shape) >= DROPPED_PIECES))
    return replace(neutral, brand=[variable.numpy() for variable in head.variables])


def tightened(branded: Weights, margin: float) -> Weights:
    """The brand, wanting `margin` logits more evidence before it accepts a text."""
    *rest, bias = branded.brand or []
    return replace(branded, brand=[*rest, bias - margin])


def _pad(texts: Sequence[NDArray[np.float16]]) -> tuple[NDArray[np.float16], NDArray[np.bool_]]:
    lengths = np.array([len(text) for text in texts])
    within = np.arange(lengths.max()) < lengths[:, None]
    padded = np.zeros((*within.shape, texts[0].shape[1]), np.float16)
    padded[within] = np.concatenate(texts)
    return padded, within
