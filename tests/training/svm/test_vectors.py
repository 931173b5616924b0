import numpy as np
import pytest

from app.filters.svm.features import read_streams
from app.filters.svm.tokens import Dictionary
from training.svm.vectors import MIN_POSTS, content_lemmas, train_word_vectors

POSTS = [["Hund", "bellen"], ["Köter", "bellen"], ["Katze", "schnurren"]] * MIN_POSTS + [["selten", "Katze"]]
PIECES = ["[UNK]", "Hund", "Kö", "##ter", "Katze", "bellen", "schnurren"]


@pytest.fixture(scope="module")
def vectors():
    return train_word_vectors(POSTS, PIECES, np.eye(len(PIECES), dtype=np.float32))


def test_lemmas_of_the_same_company_are_close(vectors):
    dog, cur, cat = vectors.average([["hund"], ["köter"], ["katze"]])
    assert dog @ cur > dog @ cat + 0.9


def test_the_average_favours_rare_lemmas_and_skips_unknown_ones(vectors):
    dog, bark, both, none = vectors.average([["hund"], ["bellen"], ["hund", "bellen", "selten"], ["selten"]])
    weights, *_ = np.linalg.lstsq(np.column_stack([dog, bark]), both)
    assert weights.sum() == pytest.approx(1)
    assert weights[0] > weights[1] > 0
    assert not none.any()


def test_they_are_trained_on_the_lemmas_that_model_1_reads(material, dataset):
    texts = [post.text for post in material.training_posts("germeval2018")]
    untagged = content_lemmas(texts, Dictionary(), dataset.given.stop_words)
    expected = [read_streams(tokens, dataset.given).lemmas for tokens in dataset.texts]
    assert [[lemma.lower() for lemma in lemmas] for lemmas in untagged] == expected
