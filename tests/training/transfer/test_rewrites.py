from training.transfer.rewrites import Rewriter

BUS = "@jemand Heute hält der Wagen am Markt und fährt dann weiter"
SHOP = "Gestern war der Laden am Abend zu https://example.org"


def rewrites(method, text):
    return {getattr(Rewriter([BUS, SHOP]), method)(text, number) for number in range(1000)}


def test_a_word_gives_way_only_to_one_from_the_same_slot():
    assert rewrites("refill", SHOP) == {
        "Gestern war der Laden am Abend zu",
        "Gestern war der Wagen am Abend zu",
    }


def test_texts_cross_at_a_word_that_they_share():
    assert rewrites("cross", SHOP) - {""} == {
        "Gestern war der Laden am Abend zu",
        "Gestern war der Laden am Markt und fährt dann weiter",
        "Gestern war der Wagen am Markt und fährt dann weiter",
    }


def test_a_text_without_words_gives_nothing():
    assert rewrites("refill", "@jemand") == rewrites("cross", "@jemand") == {""}
