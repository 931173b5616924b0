import io

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.explain.attribution import explain
from app.filters.catalogue import load_filter
from app.filters.folder import DamagedFilterError, FilterFolder
from app.filters.learned import WEIGHTS_FILE
from app.filters.learned.groups import without_group
from app.filters.learned.spelling import character_grams
from app.filters.learned.words import Words
from tests.teams import ADVERT, JIBE, OBVIOUS, PLAIN

PARTS = [
    *(ADVERT, PLAIN, JIBE, OBVIOUS, "Muslime", "@anna", "https://example.org/a", "#NaUnd", "😀", "\ud83d"),
    *("<b>", "\n> ", "\n", "I d i o t", "Ende.Anfang", "½", "...", "lang " * 90, ""),
]
texts = st.lists(st.sampled_from(PARTS) | st.text(max_size=8), max_size=8).map(" ".join)


def test_raises_and_lowers_neutrals_score(learned, catalogue):
    own, neutral = (chosen.score([ADVERT, JIBE]).score for chosen in (learned, catalogue.get("neutral")))
    assert own[0] > 0.5 > neutral[0]
    assert own[1] < min(neutral[1], 0.5)


def test_keeps_the_floor_whatever_the_team_accepted(learned, catalogue):
    own, neutral = (chosen.score([OBVIOUS]) for chosen in (learned, catalogue.get("neutral")))
    assert learned.own_scores(Words.of_texts([OBVIOUS]), neutral.score) < 0.5
    assert own.obvious
    assert own.score == neutral.score


def test_an_upgrade_brings_its_floor_and_changes_no_other_score(learned, word_filters, monkeypatch):
    monkeypatch.setattr("app.filters.learned.filter.SHIPPED_FILTERS", word_filters)
    upgraded = load_filter(FilterFolder.open(learned.folder.path))
    newly_obvious = "Die Zahl hat mich fast erschlagen."
    assert not learned.score([newly_obvious]).obvious
    assert upgraded.score([newly_obvious]).score >= 0.5
    assert explain(upgraded, newly_obvious).score == upgraded.score([newly_obvious]).score
    assert (upgraded.score([ADVERT, JIBE]).score == learned.score([ADVERT, JIBE]).score).all()
    assert upgraded.folder.version != learned.folder.version


@settings(max_examples=25)
@given(texts)
def test_a_score_is_the_same_alone_in_a_batch_and_prepared(learned, text):
    [alone] = learned.score([text]).score
    prepared = learned.prepare(text)
    assert learned.score([PLAIN, text, ""]).score[1] == pytest.approx(alone, abs=1e-5)
    assert prepared.score(np.ones((2, len(prepared.deciding)), bool)) == pytest.approx(alone, abs=1e-5)


def test_scores_no_texts(learned):
    assert len(learned.score([]).score) == 0


def test_explains_by_the_learned_word_also_in_a_long_text(learned):
    for text in (ADVERT, f"{'Es regnet seit Montag. ' * 60}{ADVERT}"):
        strongest = max(explain(learned, text).tokens, key=lambda token: token.value)
        assert strongest.text in ("Gutscheine", "Laden")


def test_holds_numbers_and_no_text(learned):
    with np.load(io.BytesIO(learned.folder.read(WEIGHTS_FILE)), allow_pickle=False) as arrays:
        assert {array.dtype for array in arrays.values()} == {np.dtype(np.float32)}


def test_weights_of_another_encoder_are_refused_on_loading(learned, word_filters, tmp_path):
    other = FilterFolder.open(word_filters / "neutral")
    files = {name: other.read(name) for name in other.manifest.sha256}
    files[WEIGHTS_FILE] = learned.folder.read(WEIGHTS_FILE)
    with pytest.raises(DamagedFilterError):
        load_filter(FilterFolder.write(tmp_path, "learned", files, other.card))


def test_hashes_stay_what_stored_weights_were_trained_on():
    assert character_grams(["ja"]).indices.tolist() == [64059, 98065, 103679, 105453, 110072, 113197]


@pytest.mark.parametrize(
    ("word", "parts"),
    [
        ("muslimischen", ("", "muslim")),
        ("fluechtlingskrise", ("krise", "fluechtling")),
        ("polen", ("", "pole")),
        ("polemik", ("polemik", "")),
        ("deutschland", ("deutschland", "")),
        ("kinder", ("kinder", "")),
    ],
)
def test_a_word_loses_the_group_that_it_names(word, parts):
    assert without_group(word) == parts
