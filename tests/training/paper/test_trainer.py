import keras
import numpy as np
import pytest

from app.filters.paper import MAX_TOKENS
from training.paper.trainer import BATCH_SIZE, Trainer, build_model
from training.paper.weights import initial_weights

VOCABULARY_SIZE = 60


def test_a_reused_trainer_with_spare_rows_learns_what_a_new_keras_model_does():
    rng = np.random.default_rng(0)
    count = 3 * BATCH_SIZE + 5
    ids = rng.integers(1, VOCABULARY_SIZE, (count, MAX_TOKENS), np.int32)
    ids[np.arange(MAX_TOKENS) >= rng.integers(MAX_TOKENS + 1, size=(count, 1))] = 0
    offensive = ids[:, 0] % 2 == 1
    initial = initial_weights(VOCABULARY_SIZE, rng)
    reference = build_model(VOCABULARY_SIZE)
    reference.set_weights(initial)
    reference.compile("adam", "binary_crossentropy")
    reference.fit(ids, offensive, batch_size=32, epochs=1, shuffle=False, verbose=0)

    trainer = Trainer(2 * VOCABULARY_SIZE)
    trainer.train(initial_weights(2 * VOCABULARY_SIZE, rng), ids[::-1] * 2, offensive)
    trained = trainer.train(initial, ids, offensive)

    for before, after, expected in zip(initial, trained, reference.get_weights(), strict=True):
        assert np.abs(after - before).max() > 1e-3
        np.testing.assert_allclose(after, expected, atol=2e-5)


def test_initial_weights_are_distributed_like_those_of_keras():
    keras.utils.set_random_seed(0)
    ours = initial_weights(VOCABULARY_SIZE, np.random.default_rng(0))
    for drawn, expected in zip(ours, build_model(VOCABULARY_SIZE).get_weights(), strict=True):
        assert drawn.shape == expected.shape
        if drawn.ndim == 1:
            np.testing.assert_array_equal(drawn, expected)
        else:
            assert drawn.std() == pytest.approx(expected.std(), rel=2 / np.sqrt(drawn.size))
    np.testing.assert_allclose(ours[2] @ ours[2].T, np.eye(len(ours[2])), atol=1e-5)
