"""The student in Keras."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import keras
import numpy as np
import tensorflow as tf
from numpy.typing import NDArray

from app.filters.protocol import Floats
from app.filters.served.encoder import unpack
from training.student.weights import ACCEPTED_LOGIT, Weights

PREDICTION_BATCH = 256


@dataclass(frozen=True)
class Size:
    embedding: int = 64
    units: int = 96
    hidden: int = 128


def pad(packed: Sequence[bytes]) -> NDArray[np.int32]:
    """Rows of ids, filled up with 0."""
    pieces, lengths = unpack(packed)
    ids = np.zeros((len(packed), max(lengths.max(), 1)), np.int32)
    ids[np.arange(ids.shape[1]) < lengths[:, None]] = pieces
    return ids


class Network:
    """Everything after the embeddings: a BiLSTM, each unit's largest activation, and two dense layers."""

    def __init__(self, size: Size, outputs: int) -> None:
        self.lstm = keras.layers.Bidirectional(keras.layers.LSTM(size.units, return_sequences=True))
        self.hidden = keras.layers.Dense(size.hidden, activation="relu")
        self.output = keras.layers.Dense(outputs)
        self.lstm.build((None, None, size.embedding))
        self.hidden.build((None, 2 * size.units))
        self.output.build((None, size.hidden))
        self.variables = [*self.lstm.weights, *self.hidden.weights, *self.output.weights]

    def states(self, vectors: tf.Tensor, ids: tf.Tensor) -> tf.Tensor:
        with warnings.catch_warnings():
            # Keras warns that it does not pass the mask on, which no later layer needs.
            warnings.filterwarnings("ignore", ".*destroy the mask information")
            return self.lstm(vectors, mask=ids > 0)

    def logits(self, states: tf.Tensor) -> tf.Tensor:
        # States are zero past a text's end; cutting off below zero keeps padding from mattering.
        return self.output(self.hidden(tf.nn.relu(tf.reduce_max(states, axis=1))))

    def weights(self, embeddings: Floats) -> Weights:
        return Weights(
            embeddings, self.lstm.get_weights(), self.hidden.get_weights(), self.output.get_weights()
        )


class BrandHead:
    """Looks for cues of a community's own speech in each piece, and weighs the strongest of each."""

    def __init__(self, features: int, cues: int) -> None:
        self.cues = keras.layers.Dense(cues, activation="relu")
        self.output = keras.layers.Dense(1)
        self.cues.build((None, None, features))
        self.output.build((None, cues))
        self.variables = [*self.cues.weights, *self.output.weights]

    def evidence(self, features: tf.Tensor, within: tf.Tensor) -> tf.Tensor:
        """At 0 or less the brand answers as neutral does; at 1 or more it accepts the text."""
        return self.output(
            tf.reduce_max(self.cues(features) * tf.cast(within, tf.float32)[..., None], axis=1)
        )


class TrainedNetwork(Network):
    """A network with given weights, embeddings and brand included."""

    def __init__(self, weights: Weights) -> None:
        size = Size(weights.embeddings.shape[1], len(weights.lstm[1]), len(weights.hidden[1]))
        super().__init__(size, len(weights.output[1]))
        self._embeddings = tf.constant(weights.embeddings)
        self._brand = BrandHead(*weights.brand[0].shape) if weights.brand else None
        variables = self.variables + (self._brand.variables if self._brand else [])
        stored = [*weights.lstm, *weights.hidden, *weights.output, *(weights.brand or [])]
        for variable, values in zip(variables, stored, strict=True):
            variable.assign(values)
        self._traced = tf.function(self._read, input_signature=[tf.TensorSpec((None, None), tf.int32)])

    def head_logits(self, packed: Sequence[bytes]) -> Floats:
        """For each text's pieces, the logits of neutral's head and of the filter's own."""
        return np.concatenate([self._traced(pad(batch))[1].numpy() for batch in _batches(packed)])

    def heads(self, packed: Sequence[bytes]) -> Floats:
        scores: Floats = tf.sigmoid(self.head_logits(packed)).numpy()
        return scores

    def features(self, packed: Sequence[bytes]) -> Iterator[NDArray[np.float16]]:
        """What a brand's head sees of each text: a row for each piece."""
        for batch in _batches(packed):
            ids = pad(batch)
            for rows, within in zip(self._traced(ids)[0].numpy(), ids > 0, strict=True):
                yield rows[within].astype(np.float16)

    def _read(self, ids: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        vectors = tf.gather(self._embeddings, ids)
        states = self.states(vectors, ids)
        features = tf.concat([states, vectors], axis=2)
        own = neutral = self.logits(states)
        if self._brand:
            acceptance = tf.clip_by_value(self._brand.evidence(features, ids > 0), 0, 1)
            own -= acceptance * tf.nn.relu(tf.reduce_max(neutral, axis=1, keepdims=True) - ACCEPTED_LOGIT)
        return features, tf.stack([neutral, own], axis=1)


def _batches(packed: Sequence[bytes]) -> Iterator[Sequence[bytes]]:
    return (packed[start : start + PREDICTION_BATCH] for start in range(0, len(packed), PREDICTION_BATCH))
