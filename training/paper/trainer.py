"""The paper's model in Keras, compiled once to train any number of times."""

import warnings

import keras
import numpy as np
import tensorflow as tf

from app.filters.paper import MAX_TOKENS, TokenIds
from app.filters.protocol import Flags, Floats
from training.paper.weights import DENSE_UNITS, EMBEDDING_SIZE, LSTM_UNITS, Weights

BATCH_SIZE = 32
LEARNING_RATE = 0.001

# The LSTM does obey the mask, as every export checks. Keras only means that no later layer gets it.
warnings.filterwarnings("ignore", "Layer '(bidirectional|(for|back)ward_lstm).* with a mask attached")


def build_model(vocabulary_size: int) -> keras.Model:
    return keras.Sequential(
        [
            keras.Input((MAX_TOKENS,), dtype="int32"),
            keras.layers.Embedding(vocabulary_size, EMBEDDING_SIZE, mask_zero=True),
            keras.layers.Bidirectional(keras.layers.LSTM(LSTM_UNITS)),
            keras.layers.Dense(DENSE_UNITS, activation="relu"),
            keras.layers.Dense(1, activation="sigmoid"),
        ]
    )


class Trainer:
    """Does what `Model.fit` does for one epoch, but as one XLA program that every model reuses."""

    def __init__(self, capacity: int) -> None:
        """`capacity` is the size of the largest vocabulary. Spare rows have no gradient and no effect."""
        self._capacity = capacity
        self._model = build_model(capacity)
        self._optimizer = keras.optimizers.Adam(LEARNING_RATE)
        self._optimizer.build(self._model.trainable_variables)
        self._fresh_optimizer = [variable.numpy() for variable in self._optimizer.variables]
        self._run_epoch = tf.function(self._epoch, jit_compile=True, autograph=False)
        self._predict = tf.function(self._model.__call__, autograph=False)

    def train(self, initial: Weights, ids: TokenIds, offensive: Flags) -> Weights:
        """The weights after one epoch over the rows, in the order given."""
        self._load(initial)
        self._optimizer.set_weights(self._fresh_optimizer)
        batches = -(-len(ids) // BATCH_SIZE)
        # XLA wants batches of one size, so the last is filled with rows that weigh nothing.
        rows = np.arange(batches * BATCH_SIZE).reshape(batches, BATCH_SIZE)
        real = rows < len(ids)
        rows[~real] = 0
        shares = real / real.sum(axis=1, keepdims=True)
        self._run_epoch(ids[rows], offensive[rows, None].astype(np.float32), shares.astype(np.float32))
        embedding, *layers = self._model.get_weights()
        return [embedding[: len(initial[0])], *layers]

    def predict(self, weights: Weights, ids: TokenIds) -> Floats:
        self._load(weights)
        return np.asarray(self._predict(ids), np.float32)[:, 0]

    def _load(self, weights: Weights) -> None:
        embedding, *layers = weights
        self._model.set_weights([np.pad(embedding, ((0, self._capacity - len(embedding)), (0, 0))), *layers])

    def _epoch(self, ids: tf.Tensor, labels: tf.Tensor, shares: tf.Tensor) -> None:
        variables = self._model.trainable_variables

        def step(batch: tf.Tensor) -> list[tf.Tensor]:
            with tf.GradientTape() as tape:
                scores = self._model(ids[batch], training=True)
                loss = tf.reduce_sum(shares[batch] * keras.losses.binary_crossentropy(labels[batch], scores))
            self._optimizer.apply(tape.gradient(loss, variables), variables)
            return [batch + 1]

        tf.while_loop(lambda batch: batch < ids.shape[0], step, [0])
