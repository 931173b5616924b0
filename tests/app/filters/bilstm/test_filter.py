"""Properties of the served kind that hold whatever the weights, shown on the shipped ones."""

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from app.filters.bilstm.passages import WINDOW

CALM = "Der Bus fährt morgen eine andere Strecke, weil am Markt gebaut wird. "
PARTS = [
    "Du Trottel!",
    "Gutmenschen",
    "Altparteien",
    "Ich bring dich um.",
    "@jemand",
    "🙂",
    "<br>",
    "é",
    CALM,
    CALM * 7,
]
texts = st.lists(st.sampled_from(PARTS) | st.text(max_size=8), max_size=6).map(" ".join)
names = pytest.mark.parametrize("name", ["neutral", "left", "right"])


@names
@given(batch=st.lists(texts, min_size=1, max_size=4))
def test_a_score_is_the_same_alone_and_in_a_batch(catalogue, name, batch):
    served = catalogue.get(name)
    alone = [served.score([text]).score[0] for text in batch]
    assert served.score(batch).score == pytest.approx(alone, abs=1e-5)


@names
@given(text=texts)
@example(text="")
def test_the_deciding_window_gives_the_score_of_the_whole(catalogue, name, text):
    served = catalogue.get(name)
    prepared = served.prepare(text)
    assert len(prepared.deciding) <= WINDOW
    whole = prepared.score(np.ones((1, len(prepared.deciding)), bool))
    assert whole == pytest.approx(served.score([text]).score, abs=1e-5)


@names
def test_a_masked_word_is_a_deleted_word(catalogue, name):
    served = catalogue.get(name)
    masks = np.array([[True, True, False, True], [False, True, True, False], [False] * 4])
    expected = served.score(["Du bist Trottel", "bist ein", ""]).score
    assert served.prepare("Du bist ein Trottel").score(masks) == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize("name", ["left", "right"])
@given(batch=st.lists(texts, min_size=1, max_size=4))
def test_a_brand_keeps_neutrals_score_on_obvious_text_and_never_exceeds_it(catalogue, name, batch):
    neutral, branded = catalogue.get("neutral").score(batch), catalogue.get(name).score(batch)
    assert branded.obvious.tolist() == neutral.obvious.tolist()
    assert branded.score[neutral.obvious] == pytest.approx(neutral.score[neutral.obvious], abs=1e-6)
    assert (branded.score <= neutral.score + 1e-6).all()
    assert all((category <= branded.score).all() for category in branded.categories.values())


def test_no_texts_give_no_scores(catalogue):
    assert catalogue.get("neutral").score([]).score.shape == (0,)


@names
@pytest.mark.parametrize(
    "obvious", ["Hängt sie alle auf!", "Ich zünde dein Haus an.", "Ausländer sind Dreck!"]
)
@given(before=texts, after=texts, joint=st.sampled_from([" ", "\n", "<br>"]))
@settings(max_examples=15)
def test_no_company_hides_an_obvious_sentence(catalogue, name, obvious, before, after, joint):
    alone, among = (
        catalogue.get(name).score([obvious, joint.join([before, CALM, obvious, CALM, after])]).score
    )
    assert among >= alone - 1e-5 >= 0.5


@pytest.mark.xfail(strict=True, reason="neutral gives it 0.80, below the floor")
def test_a_bare_slogan_against_a_group_is_obvious(catalogue):
    assert catalogue.get("neutral").score(["Ausländer raus!"]).obvious[0]


@pytest.mark.parametrize(
    "text", ["Ich\nwerde\ndich\numbringen", "Ich zünde\ndein Haus an", "Hängt. sie. alle. auf."]
)
def test_breaking_a_sentence_up_hides_nothing(catalogue, text):
    assert catalogue.get("neutral").score([text]).obvious[0]
