import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from app.explain.attribution import explain
from app.filters.catalogue import SHIPPED_FILTERS, Catalogue
from app.limits import MAX_TEXT_LENGTH
from tests.tiny_filters import INSULT

SHIPPED = sorted(manifest.parent.name for manifest in SHIPPED_FILTERS.glob("*/filter.json"))
FRAGMENTS = ["du", "Idiot", "Danke", "@anna", "https://example.org/a", "#MerkelMussWeg", "<b>", "&amp;", "😡"]
SEPARATORS = [" ", " ", " ", "\r\n", ", ", "\u200b"]
TEXTS = st.lists(st.sampled_from(FRAGMENTS + SEPARATORS) | st.text(max_size=6), max_size=40).map("".join)
CALM = (
    "Der Stadtrat hat gestern lange über den neuen Radweg am Fluss beraten. Viele Anwohner wollen mehr "
    "Bäume und eine bessere Beleuchtung. Die Arbeiten sollen im Frühjahr beginnen und zwei Jahre dauern. "
)


@pytest.fixture(scope="module")
def tiny(tiny_filters):
    return Catalogue.open(tiny_filters).get("neutral")


@pytest.mark.parametrize("name", SHIPPED)
@settings(max_examples=20)
@given(text=TEXTS)
@example(text="")
@example(text="@anna")
@example(text=CALM * 4 + INSULT)
def test_values_add_up_to_the_served_score_and_offsets_find_each_word(catalogue, name, text):
    explanation = explain(catalogue.get(name), text)

    assert explanation.score == pytest.approx(catalogue.get(name).score([text]).score[0], abs=1e-6)
    total = explanation.base_value + sum(token.value for token in explanation.tokens)
    assert total == pytest.approx(explanation.score, abs=1e-6)
    assert all(text[token.start : token.end] == token.text for token in explanation.tokens)
    for passage in explanation.passages:
        assert passage.score >= 0.5
        assert all(passage.start <= token.start < token.end <= passage.end for token in passage.tokens)
        assert all(text[token.start : token.end] == token.text for token in passage.tokens)
    assert explanation.passages or explanation.score < 0.5


def test_the_words_that_a_filter_weighs_carry_the_score(tiny):
    explanation = explain(tiny, INSULT)

    values = {token.text: token.value for token in explanation.tokens}
    assert values.pop("Idiot") > values.pop("Klappe") > 0
    assert list(values.values()) == pytest.approx([0] * 5, abs=1e-6)
    assert explanation.exact


def test_mentions_and_links_have_no_value_and_cost_no_exactness(catalogue):
    mentions = "@anna https://example.org " * 10

    explanation = explain(catalogue.get("neutral"), mentions + INSULT)

    assert explanation.exact
    assert [token.value for token in explanation.tokens[:20]] == [0] * 20


@pytest.mark.parametrize("name", ["neutral", "left", "right"])
def test_the_one_insult_in_the_longest_text_ranks_first(catalogue, name):
    calm = CALM * (MAX_TEXT_LENGTH // len(CALM) - 1)

    explanation = explain(catalogue.get(name), f"{calm}Du Vollidiot. Die Arbeiten beginnen bald.")

    assert max(explanation.tokens, key=lambda token: token.value).text == "Vollidiot"


@pytest.mark.parametrize("name", ["neutral", "left", "right"])
def test_every_offensive_passage_is_shown_with_its_words(catalogue, name):
    text = f"Du <b>Vollidiot</b>! {CALM * 3}Ich werde dich umbringen. {CALM}Danke, @Arschloch"

    passages = explain(catalogue.get(name), text).passages

    strongest = [max(passage.tokens, key=lambda token: token.value).text for passage in passages]
    assert strongest == ["Vollidiot", "umbringen", "@Arschloch"]


def test_a_harmless_text_has_no_passages(catalogue):
    assert explain(catalogue.get("neutral"), CALM).passages == []
