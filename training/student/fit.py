"""Training the student."""

from dataclasses import dataclass
from pathlib import Path

import keras
import numpy as np
import tensorflow as tf
from rich.progress import track
from scipy import sparse

from app.files.replacing import replacing
from app.filters.protocol import Floats
from training.batches import equal_length_batches
from training.labels import OUTPUTS
from training.student.epochs import Epochs
from training.student.network import Network, Size, pad
from training.student.weights import Weights
from training.workspace import console

OUTPUT_WEIGHTS = {
    "offensive": 2.0,
    "hate": 1.5,
    "threat": 2.0,
    "left": 1.5,
    "right": 1.5,
    "group": 1.5,
    "objection": 1.0,
}
OTHER_OUTPUTS_WEIGHT = 0.4


@dataclass(frozen=True)
class Recipe:
    size: Size = Size()  # noqa: RUF009 - frozen
    epochs: int = 6
    batch_size: int = 256
    learning_rate: float = 7e-3
    own_pace: float = 0.2
    """How fast a piece's own parts learn. At full pace they learn the few texts of a rare piece by heart."""
    dropout: float = 0.1
    seed: int = 0


class Student:
    """An embedding is the sum of a piece's own parts and a projection of GBERT's, so rare ones learn too."""

    def __init__(self, pretrained: Floats, parts: sparse.csr_array, recipe: Recipe) -> None:
        keras.utils.set_random_seed(recipe.seed)
        self._recipe = recipe
        self._pretrained = tf.constant(pretrained)
        _, directions = np.linalg.eigh(pretrained.T @ pretrained)
        principal = directions[:, -recipe.size.embedding :]
        self._projection = keras.Variable(0.3 * principal / (pretrained @ principal).std(), name="projection")
        self._parts, self._part_weights = (
            tf.RaggedTensor.from_row_splits(values, parts.indptr) for values in (parts.indices, parts.data)
        )
        self._own = keras.Variable(np.zeros((parts.shape[1], recipe.size.embedding), np.float32), name="own")
        self._network = Network(recipe.size, len(OUTPUTS))
        self._trained = [self._projection, self._own, *self._network.variables]
        self._dropout_seed = keras.random.SeedGenerator(recipe.seed)
        self.optimiser = keras.optimizers.Adam(epsilon=1e-6)
        self.optimiser.build(self._trained)
        self.state = [*self._trained, *self.optimiser.variables, self._dropout_seed.state]
        signature = [tf.TensorSpec((None, None), tf.int32), tf.TensorSpec((None, len(OUTPUTS)))]
        self.learn = tf.function(self._learn, input_signature=signature)

    def weights(self) -> Weights:
        return self._network.get_weights(self._embed(tf.range(len(self._pretrained))).numpy())

    def _embed(self, ids: tf.Tensor) -> tf.Tensor:
        parts, weights = tf.gather(self._parts, ids), tf.gather(self._part_weights, ids)
        own = tf.nn.embedding_lookup_sparse(self._own.value, parts, weights, combiner="sum")
        return tf.gather(self._pretrained, ids) @ self._projection.value + self._recipe.own_pace * own

    def _learn(self, ids: tf.Tensor, targets: tf.Tensor) -> tf.Tensor:
        known = ~tf.math.is_nan(targets)
        weights = tf.where(known, [OUTPUT_WEIGHTS.get(label, OTHER_OUTPUTS_WEIGHT) for label in OUTPUTS], 0.0)
        distinct, positions = tf.unique(tf.reshape(ids, [-1]))
        with tf.GradientTape() as tape:
            vectors = tf.gather(self._embed(distinct), tf.reshape(positions, tf.shape(ids)))
            vectors = keras.random.dropout(vectors, self._recipe.dropout, seed=self._dropout_seed)
            logits = self._network.logits(vectors, ids)
            losses = tf.nn.sigmoid_cross_entropy_with_logits(tf.where(known, targets, 0.0), logits)
            loss = tf.reduce_sum(losses * weights) / self._recipe.batch_size
        self.optimiser.apply(tape.gradient(loss, self._trained), self._trained)
        return loss


def fit(
    epochs: Epochs, pretrained: Floats, parts: sparse.csr_array, recipe: Recipe, checkpoints: Path
) -> Weights:
    """Train, going on after the last epoch that `checkpoints` holds."""
    student = Student(pretrained, parts, recipe)
    for epoch in range(recipe.epochs):
        checkpoint = checkpoints / f"epoch-{epoch + 1}.npz"
        if checkpoint.exists():
            with np.load(checkpoint) as stored:
                for variable, values in zip(student.state, stored.values(), strict=True):
                    variable.assign(values)
            continue
        pieces, targets = epochs.draw(recipe.seed + epoch)
        rng = np.random.default_rng([recipe.seed, epoch])
        batches = equal_length_batches([len(row) for row in pieces], recipe.batch_size, rng)
        losses = []
        for step, batch in enumerate(track(batches, f"Epoch {epoch + 1}", console=console)):
            done = (epoch + (step + 0.5) / len(batches)) / recipe.epochs
            student.optimiser.learning_rate = recipe.learning_rate * min(done / 0.02, 1 - done)
            losses.append(student.learn(pad([pieces[row] for row in batch]), targets[batch]))
        console.log(f"Epoch {epoch + 1} of {recipe.epochs}: loss {np.mean(losses):.4f}")
        with replacing(checkpoint) as draft:
            np.savez(draft, *(variable.numpy() for variable in student.state))
    return student.weights()
