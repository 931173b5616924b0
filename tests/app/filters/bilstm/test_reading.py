"""Quotations and second readings, on filters whose score is that of a text's worst word."""

import pytest

from app.filters.catalogue import Catalogue
from tests.word_filters import OBJECTION, write_word_filters

QUOTATIONS = ["> Idiot\n\n{}", "[quote=Jemand]Idiot[/quote] {}", "{}<blockquote>Idiot</blockquote>"]


@pytest.fixture(scope="module", params=["neutral", "right"])
def served(request, tmp_path_factory):
    return Catalogue.open(write_word_filters(tmp_path_factory.mktemp("filters"))).get(request.param)


def verdict(served, text):
    scores = served.score(["naja", text, OBJECTION])
    return 16 * scores.score[1], scores.quotes_offence[1]


@pytest.mark.parametrize("quoting", QUOTATIONS)
@pytest.mark.parametrize(
    ("reply", "sixteenths"), [("", 15), ("naja", 15), (OBJECTION, 1), (f"{OBJECTION} und dumm", 12)]
)
def test_a_quotation_counts_unless_the_reply_objects(served, quoting, reply, sixteenths):
    assert verdict(served, quoting.format(reply)) == (sixteenths, True)


def test_an_objection_inside_the_quotation_is_not_the_authors(served):
    assert verdict(served, f"> Idiot {OBJECTION}\n\nnaja") == (15, True)


def test_an_objection_excuses_nothing_outside_a_quotation(served):
    assert verdict(served, f"> naja\n\nIdiot. {OBJECTION}.") == (15, False)


@pytest.mark.parametrize(
    ("text", "sixteenths"), [("naja @Idiot", 15), ("naja @dumm", 4), ("naja @jemand", 4)]
)
def test_a_second_reading_counts_only_when_it_is_obvious(served, text, sixteenths):
    assert verdict(served, text) == (sixteenths, False)


def test_a_second_reading_is_explained_by_the_words_that_it_stands_for(served):
    prepared = served.prepare("naja. Und @Idiot")
    assert [prepared.words[index].kind for index in prepared.deciding] == ["mention"]
