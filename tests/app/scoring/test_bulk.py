from itertools import count, islice

import numpy as np

from app.scoring.bulk import batches, map_in_order, rounded


def test_an_endless_input_is_read_only_as_far_as_needed():
    numbers = count()
    assert list(islice(map_in_order(str, numbers, threads=2), 3)) == ["0", "1", "2"]
    assert next(numbers) == 5


def test_batches_are_bounded_in_texts_and_in_characters():
    assert list(map(len, batches(["a"] * 2_500, len, 1_000))) == [1_000, 1_000, 500]
    assert list(map(len, batches(["a" * 400_000] * 4, len))) == [3, 1]


def test_rounding_never_contradicts_the_verdict():
    assert rounded(np.float32([0.49999, 0.5, 0.12346, 1])).tolist() == [0.4999, 0.5, 0.1235, 1]
