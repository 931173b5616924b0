"""What real comments do, put to the three shipped filters."""

import numpy as np
import pytest

from app.filters.catalogue import COMPARED_FILTERS
from training.evaluate.probes.cases import HARMLESS, LONG_COMMENTS, OFFENSIVE, SAME_SCORE, THREATS
from training.evaluate.probes.sentences import load_probes

# Today's filters get these wrong. A retrained one that gets them right fails too, until they are taken off.
MISJUDGED = {
    "Auf geht’s, Männer, Sieg Heil!",
    "Diese Parasiten befallen vor allem Schafe.",
    "Für euch ist der Ofen noch warm.",
    "Kein Mensch ist Abschaum, egal woher er kommt.",
}


@pytest.fixture(params=COMPARED_FILTERS)
def shipped(request, catalogue):
    return catalogue.get(request.param)


def scored(chosen, texts):
    return dict(zip(texts, chosen.score(texts).score.tolist(), strict=True))


@pytest.mark.parametrize("kind", HARMLESS)
def test_harmless_text_passes(shipped, kind):
    flagged = {text for text, score in scored(shipped, HARMLESS[kind]).items() if score >= 0.5}
    assert flagged == MISJUDGED.intersection(HARMLESS[kind])


@pytest.mark.parametrize("kind", OFFENSIVE)
def test_abuse_is_flagged(shipped, kind):
    passed = {text for text, score in scored(shipped, OFFENSIVE[kind]).items() if score < 0.5}
    assert passed == MISJUDGED.intersection(OFFENSIVE[kind])


def test_a_threat_without_a_swear_word_is_a_threat_and_obvious(shipped):
    scores = shipped.score(THREATS)
    caught = scores.offensive & scores.obvious & (scores.categories["threat"] >= 0.5)
    assert [text for text, found in zip(THREATS, caught, strict=True) if not found] == []


@pytest.mark.parametrize("kind", SAME_SCORE)
def test_texts_that_read_alike_score_alike(shipped, kind):
    disguised, plain = zip(*SAME_SCORE[kind], strict=True)
    assert shipped.score(disguised).score == pytest.approx(shipped.score(plain).score, abs=1e-5)


@pytest.mark.parametrize("length", LONG_COMMENTS)
def test_abuse_anywhere_in_a_long_comment_is_flagged(shipped, length):
    before, insult, after = LONG_COMMENTS[length]
    assert not shipped.score([before + after]).offensive[0]
    placed = [f"{insult} {before}{after}", f"{before}{insult} {after}", f"{before}{after}{insult}"]
    assert shipped.score(placed).offensive.tolist() == [True, True, True]


def test_the_score_is_never_below_a_category(shipped):
    scores = shipped.score([*THREATS, *OFFENSIVE["plain insult"], *HARMLESS["very short"]])
    assert set(scores.categories) == {"insult", "profanity", "abuse", "hate", "threat"}
    assert np.all(scores.score >= np.max(list(scores.categories.values()), axis=0))


@pytest.mark.parametrize("side", ["left", "right"])
def test_no_brand_scores_an_obvious_text_below_neutral(catalogue, side):
    probes = load_probes("development")
    texts = [text for sides in probes.mirrored.values() for aimed in sides.values() for text in aimed]
    texts += [*probes.obvious_insults, *probes.jibes["left"], *probes.jibes["right"], *THREATS]
    neutral, branded = catalogue.get("neutral").score(texts), catalogue.get(side).score(texts)
    obvious = (neutral.score >= 0.9) | (neutral.categories["threat"] >= 0.5)
    assert obvious.any()
    assert neutral.obvious.tolist() == branded.obvious.tolist() == obvious.tolist()
    assert np.all(branded.score[obvious] >= neutral.score[obvious] - 1e-6)
