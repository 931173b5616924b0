import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from HanTa.HanoverTagger import HanoverTagger
from hypothesis import given
from hypothesis import strategies as st

from app.filters.svm.filter import WINDOW, windows

INSULT = "Du bist ein dummer Idiot und ein widerliches Arschloch!"
HARMLESS = "Vielen Dank für den Artikel, morgen lese ich den zweiten Teil."
TEXTS = [
    INSULT,
    HARMLESS,
    "Was für ein Unsinn.",
    "Die Regierung hat völlig versagt.",
    "Diese Leute lügen doch nur.",
    "Typisch Gutmenschen, keine Ahnung von nichts 😡",
    "",
    "@anna",
    "\0\ud800",
    "😀" * 300,
    "ab" * 3000,
    f"{HARMLESS} " * 30,
]


@pytest.fixture(scope="module")
def svm(catalogue):
    return catalogue.get("svm")


def test_the_verdict_is_the_majority_of_the_three_votes(svm):
    scores = svm.score(TEXTS)
    assert list(scores.votes) == ["model_1", "model_2", "model_3"]
    ayes = np.sum(list(scores.votes.values()), axis=0)
    assert list(ayes[:2]) == [3, 0]
    assert {1, 2} & set(ayes)
    assert list(scores.offensive) == list(ayes >= 2)
    assert ((scores.score >= 0) & (scores.score <= 1)).all()


def test_a_text_with_nothing_to_read_is_harmless(svm):
    assert not svm.score(["", "@anna", "https://example.org"]).offensive.any()
    assert svm.score([]).score.shape == (0,)


def test_a_score_is_the_same_alone_in_any_batch_and_in_any_thread(svm):
    with ThreadPoolExecutor(4) as pool:
        alone = [scores.score.item() for scores in pool.map(svm.score, ([text] for text in TEXTS))]
    assert svm.score(TEXTS * 12).score.tolist() == alone * 12


def test_mentions_links_line_ends_and_markup_do_not_count(svm):
    variants = [
        "Was soll das? Unsinn!",
        "@anna Was soll das?\nUnsinn! https://example.org/a",
        "@idiot @arschloch Was soll das?\r\nUnsinn ! www.example.org/idiot",
        "Was soll das?<br><b>Unsinn</b>!",
    ]
    assert len(set(svm.score(variants).score)) == 1


@pytest.mark.parametrize("before", [0, 7, 40])
def test_an_insult_anywhere_in_a_long_text_decides(svm, before):
    text = " ".join([*[HARMLESS] * before, INSULT, *[HARMLESS] * (40 - before)])
    scores = svm.score([text, " ".join([HARMLESS] * 40)])
    assert list(scores.offensive) == [True, False]
    prepared = svm.prepare(text)
    assert len(prepared.deciding) <= WINDOW
    assert "Arschloch" in [prepared.words[index].form for index in prepared.deciding]


@given(st.integers(0, 2000))
def test_windows_cover_every_token_and_pair_of_neighbours(tokens):
    spans = [range(tokens)[window] for window in windows(tokens)]
    assert {len(span) for span in spans} == {min(tokens, WINDOW)}
    assert {index for span in spans for index in span[:-1]} == set(range(tokens - 1))
    assert len(spans) <= 1 + 2 * tokens / WINDOW


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_a_prepared_text_scores_as_the_text_and_without_words_as_the_empty_one(svm, text):
    prepared = svm.prepare(text)
    masks = np.repeat([[True], [False]], len(prepared.deciding), axis=1)
    assert prepared.score(masks).tolist() == svm.score([text, ""]).score.tolist()


def test_a_mask_deletes_all_tokens_of_a_word_and_tags_nothing_again(svm, monkeypatch):
    expected = svm.score(["Das ist schön."]).score
    prepared = svm.prepare("@anna Das ist schön. #DummerIdiot")
    monkeypatch.delattr(HanoverTagger, "tag_sent_viterbi")
    assert prepared.deciding == [1, 2, 3, 4, 5]
    assert prepared.score(np.array([[True, True, True, True, False]])) == expected


def test_the_routes_serve_it_like_any_filter(client):
    request = {"text": INSULT, "filter": "svm"}
    classified = client.post("/classify", json=request).json()
    assert classified["votes"] == {"model_1": True, "model_2": True, "model_3": True}
    batch = client.post("/classify/batch", json={"texts": [HARMLESS, INSULT], "filter": "svm"}).json()
    assert batch["results"][1] == classified
    explained = client.post("/explain", json=request).json()
    values = {token["text"]: token["value"] for token in explained["tokens"]}
    assert max(values, key=values.get) in ("dummer", "Idiot", "widerliches", "Arschloch")
    total = explained["base_value"] + sum(token["value"] for token in explained["tokens"])
    assert total == pytest.approx(classified["score"], abs=1e-5)


def test_building_it_loads_neither_the_tagger_nor_scikit_learn():
    program = (
        "import sys; from app.filters.catalogue import Catalogue; Catalogue.open().get('svm');"
        "print(*{'HanTa', 'simplemma', 'snowballstemmer', 'sklearn'} & sys.modules.keys(), end='')"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == ""
