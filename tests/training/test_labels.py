import numpy as np

from training.corpora.post import Post
from training.labels import OUTPUTS, gold_targets


def known(**labels):
    [row] = gold_targets([Post("Text", "corpus", "train", labels)])
    return {label: value for label, value in zip(OUTPUTS, row, strict=True) if not np.isnan(value)}


def test_not_hate_says_nothing_about_offence():
    assert known(hate=False) == {"hate": 0}


def test_a_harmless_text_is_neither_hate_nor_threat():
    assert known(offensive=False) == {"offensive": 0, "hate": 0, "threat": 0}
    assert known(offensive=True) == {"offensive": 1}
