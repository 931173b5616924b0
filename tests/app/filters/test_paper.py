import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.filters.folder import Card, Stance
from app.filters.paper import MAX_TOKENS, ROWS_PER_RUN, PaperFilter, Vocabulary, read_tokens
from training.paper.export import write_paper_filter
from training.paper.weights import initial_weights

VOCABULARY = Vocabulary(tokens=["idiot", "nett", "wetter"], stop_words=["der", "ist"])
PIECES = ["Idiot", "nett", "Wetter", "der", "unbekannt", "#NettIdiot", "@nett", "!", "😂", "2021"]
texts = st.lists(st.sampled_from(PIECES), max_size=MAX_TOKENS // 2).map(" ".join)


@pytest.fixture(scope="module")
def paper_filter(tmp_path_factory):
    weights = initial_weights(VOCABULARY.size, np.random.default_rng(0))
    weights[0] *= 100
    card = Card(stance=Stance(en="Random.", de="Zufällig."))
    return PaperFilter(write_paper_filter(tmp_path_factory.mktemp("paper"), weights, VOCABULARY, card))


def test_only_content_words_are_read():
    text = "@wer Der IDIOT ist 2021 zu #NettesWetter!!! 😂 https://example.org"
    assert read_tokens(text, VOCABULARY.stop_words) == ["idiot", "nettes", "wetter"]


def test_words_and_their_order_matter(paper_filter):
    scores = paper_filter.score(["", "Idiot", "nett", "unbekannt", "Idiot nett", "nett Idiot"]).score
    assert len(set(scores.round(4))) == len(scores)


def test_a_score_does_not_depend_on_the_batch(paper_filter):
    distinct = ["nett " * 40, "", "Idiot", "der Wetter Idiot"]
    alone = [paper_filter.score([text]).score[0] for text in distinct]
    np.testing.assert_allclose(
        paper_filter.score(distinct * ROWS_PER_RUN).score, alone * ROWS_PER_RUN, atol=1e-6
    )
    assert paper_filter.score([]).score.shape == (0,)


@given(texts, st.randoms())
def test_masking_a_word_is_deleting_it(paper_filter, text, random):
    prepared = paper_filter.prepare(text)
    mask = [random.random() < 0.5 for _ in prepared.deciding]
    kept = [prepared.words[index] for index, keep in zip(prepared.deciding, mask, strict=True) if keep]
    shortened = " ".join(text[word.start : word.end] for word in kept)
    scores = prepared.score(np.array([mask, [True] * len(mask)], np.bool_))
    np.testing.assert_allclose(scores, paper_filter.score([shortened, text]).score, atol=1e-6)


def test_a_long_text_is_decided_by_its_end(paper_filter):
    end = "nett " * (MAX_TOKENS - 1)
    prepared = paper_filter.prepare(f"Idiot Idiot #WetterIdiot {end}")
    assert prepared.deciding == list(range(2, MAX_TOKENS + 2))
    whole = prepared.score(np.ones((1, MAX_TOKENS), np.bool_))
    np.testing.assert_allclose(whole, paper_filter.score([f"Idiot {end}"]).score, atol=1e-6)


@given(st.text())
def test_any_string_has_a_score(paper_filter, text):
    assert 0 <= paper_filter.score([text]).score[0] <= 1
