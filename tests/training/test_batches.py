import numpy as np

from training.batches import equal_length_batches


def test_equal_length_batches_hold_each_text_once_and_no_empty_one():
    lengths = np.array([3, 0, 1, 3, 3, 7, 3, 1, 3])
    batches = equal_length_batches(lengths, 2, np.random.default_rng(0))
    assert sorted(np.concatenate(batches)) == [0, 2, 3, 4, 5, 6, 7, 8]
    assert all(len(batch) <= 2 and len(set(lengths[batch])) == 1 for batch in batches)
