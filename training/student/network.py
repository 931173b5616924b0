"""The student in Keras."""

from collections.abc import Sequence
from dataclasses import dataclass

import keras
import numpy as np
import tensorflow as tf
from numpy.typing import NDArray

from app.filters.bilstm.pieces import ID_TYPE, PieceReader, unpack
from app.filters.protocol import Floats
from app.text.sentences import split_sentences
from training.student.weights import Weights

BREAK = np.zeros(1, ID_TYPE).tobytes()
"""Stands between the sentences of an example, and is what rows are padded with."""
PREDICTION_BATCH = 256

_KERNELS = (0, 3)  # among a Bidirectional layer's weights
_SHUT = -1e4


@dataclass(frozen=True)
class Size:
    embedding: int = 64
    units: int = 96
    sentence: int = 256
    hidden: int = 128


def read_sentences(reader: PieceReader, text: str) -> list[bytes]:
    """The pieces of each sentence that has any."""
    return [pieces for sentence in split_sentences(text) if (pieces := reader.read_shown(sentence.shown))]


def read_example(reader: PieceReader, text: str) -> bytes:
    return BREAK.join(read_sentences(reader, text))


def pad(examples: Sequence[bytes]) -> NDArray[np.int32]:
    pieces, lengths = unpack(examples)
    ids = np.zeros((len(examples), max(lengths.max(), 1)), np.int32)
    ids[np.arange(ids.shape[1]) < lengths[:, None]] = pieces
    return ids


class Network:
    """Everything after the embeddings.

    A BiLSTM reads each sentence alone. A dense layer makes features of each unit's largest and mean
    activation, so that a denial can cancel a cue. Two more judge the largest features of all sentences.
    """

    def __init__(self, size: Size, outputs: int) -> None:
        self.lstm = keras.layers.Bidirectional(keras.layers.LSTM(size.units, return_sequences=True))
        self.sentence = keras.layers.Dense(size.sentence, activation="relu")
        self.hidden = keras.layers.Dense(size.hidden, activation="relu")
        self.output = keras.layers.Dense(outputs)
        # A whole example is one row, which wastes nothing on padding. At a BREAK, one more input shuts
        # all gates, and so the LSTM starts afresh as it does when a sentence is served alone.
        self.lstm.build((None, None, size.embedding + 1))
        self._set_lstm(self._get_lstm())
        self.sentence.build((None, 4 * size.units))
        self.hidden.build((None, size.sentence))
        self.output.build((None, size.hidden))
        self._dense = (self.sentence, self.hidden, self.output)
        self.variables = [weight for layer in (self.lstm, *self._dense) for weight in layer.weights]

    def logits(self, vectors: tf.Tensor, ids: tf.Tensor) -> tf.Tensor:
        """Every row of `ids` must start with a piece."""
        within = tf.cast(ids > 0, tf.float32)
        states = self.lstm(tf.concat([vectors, _SHUT * (1 - within)[..., None]], axis=2))
        states = tf.reshape(states, [-1, states.shape[2]])
        opens = within > tf.pad(within, [[0, 0], [1, 0]])[:, :-1]
        sentence_of_piece = tf.cumsum(tf.reshape(tf.cast(opens, tf.int32), [-1])) - 1
        lengths = tf.math.segment_sum(tf.reshape(within, [-1, 1]), sentence_of_piece)
        # States are zero at a BREAK; cutting off below zero keeps that from mattering.
        largest = tf.nn.relu(tf.math.segment_max(states, sentence_of_piece))
        mean = tf.math.segment_sum(states, sentence_of_piece) / lengths
        features = self.sentence(tf.concat([largest, mean], axis=1))
        return self.output(self.hidden(tf.math.segment_max(features, tf.where(opens)[:, 0])))

    def get_weights(self, embeddings: Floats) -> Weights:
        return Weights(embeddings, self._get_lstm(), *(layer.get_weights() for layer in self._dense))

    def set_weights(self, weights: Weights) -> None:
        self._set_lstm(weights.lstm)
        for layer, values in zip(self._dense, weights.layers[1:], strict=True):
            layer.set_weights(values)

    def _get_lstm(self) -> list[Floats]:
        return [part[:-1] if at in _KERNELS else part for at, part in enumerate(self.lstm.get_weights())]

    def _set_lstm(self, weights: Sequence[Floats]) -> None:
        self.lstm.set_weights(
            [
                np.vstack([part, np.ones_like(part[:1])]) if at in _KERNELS else part
                for at, part in enumerate(weights)
            ]
        )


class TrainedNetwork:
    """A network with given weights, embeddings included."""

    def __init__(self, weights: Weights) -> None:
        units, sentence, hidden, outputs = (len(layer[1]) for layer in weights.layers)
        network = Network(Size(weights.embeddings.shape[1], units, sentence, hidden), outputs)
        network.set_weights(weights)
        embeddings = tf.constant(weights.embeddings)
        self._logits = tf.function(
            lambda ids: network.logits(tf.gather(embeddings, ids), ids),
            input_signature=[tf.TensorSpec((None, None), tf.int32)],
        )

    def logits(self, examples: Sequence[bytes]) -> Floats:
        """For examples that have pieces."""
        starts = range(0, len(examples), PREDICTION_BATCH)
        return np.concatenate(
            [self._logits(pad(examples[at : at + PREDICTION_BATCH])).numpy() for at in starts]
        )
