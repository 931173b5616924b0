from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import shap

from app.explain.kernel import WordExplainer
from app.explain.subsets import THOROUGH


def interacting_words(words):
    """A score in which, as in a max-pooled filter, the strongest words hide the others."""
    strength = np.random.default_rng(1).normal(size=(words, 4))
    return lambda present: np.tanh(
        (present[:, :, None] * strength).max(axis=1, initial=0) @ [1, -1, 0.5, -0.2]
    )


def stock_values(score, words):
    explainer = shap.KernelExplainer(score, np.zeros((1, words)))
    return explainer.shap_values(np.ones(words), nsamples=2**words, l1_reg=False)


@pytest.mark.parametrize("words", range(1, THOROUGH.most_exact_words + 1))
def test_short_texts_get_what_shap_gives_after_all_subsets(words):
    score = interacting_words(words)
    explainer = WordExplainer(score, words)

    assert explainer.exact
    assert explainer.word_values() == pytest.approx(stock_values(score, words), abs=1e-9)


def test_sampled_values_are_near_the_exact_ones_and_not_called_exact():
    words = THOROUGH.most_exact_words + 3
    score = interacting_words(words)
    explainer = WordExplainer(score, words)

    assert not explainer.exact
    assert explainer.word_values() == pytest.approx(stock_values(score, words), abs=0.04)


@pytest.mark.parametrize("words", [11, 12, 25, 80, 151])
def test_independent_words_get_their_own_weights_at_any_length(words):
    weights = np.random.default_rng(0).normal(size=words)

    assert WordExplainer(lambda present: present @ weights, words).word_values() == pytest.approx(weights)


def test_values_repeat_across_threads_and_leave_the_global_generator_alone():
    score = interacting_words(30)

    def explain_after_reseeding(seed):
        np.random.seed(seed)
        return WordExplainer(score, 30).word_values().tolist()

    first = explain_after_reseeding(0)
    assert np.random.random() == np.random.RandomState(0).random()
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(explain_after_reseeding, range(1, 9))) == [first] * 8
