import numpy as np
import pytest

from app.audit.words import FrequentWord, differing_words, frequent_words, sample_values
from app.explain.attribution import explain


def test_sampled_means_are_those_of_exact_explanations(make_filter, make_texts):
    # These weights saturate the filter, so a word's value depends much on the words around it.
    chosen = make_filter("neutral", stadt=1.0, garten=1.0, schule=-0.8, wetter=0.6)
    texts = make_texts(12, "Idiot")
    explanations = [explain(chosen, text) for text in texts]
    assert all(explanation.exact for explanation in explanations)
    exact = [token.value for each in explanations for token in each.tokens if token.text == "Idiot"]
    # Each copy of a text gets an order of its own, so chance averages out and only a bias would remain.
    places = [(comment, text.split().index("Idiot")) for comment, text in enumerate(texts * 80)]
    [sampled] = sample_values(chosen, texts * 80, [FrequentWord("Idiot", len(places), places)], threads=2)
    assert np.mean(exact) < np.diff(chosen.score(["", "Idiot"]).score)[0] - 0.1
    assert sampled.mean() == pytest.approx(np.mean(exact), abs=0.01)


def test_counts_comments_and_leaves_out_rare_words_mentions_and_marks():
    texts = ["AfD afd AfD @anna !", "#AfD @anna ! selten", "die afd @anna ! selten"]
    assert [(word.spelling, word.comments) for word in frequent_words(texts, min_count=3)] == [("AfD", 3)]


def test_a_large_difference_that_may_be_chance_is_not_listed():
    words = frequent_words(["steady erratic"] * 4, min_count=4)
    first = [np.float32([0.05, 0.06, 0.04, 0.05]), np.float32([0.9, -0.3, 0.1, 0.0])]
    [listed] = differing_words(words, first, [np.zeros(4, np.float32)] * 2)
    assert listed.word == "steady"
    assert (listed.difference.low, listed.difference.high) == pytest.approx((0.037, 0.063), abs=1e-3)
