import pytest

from app.signals.likeness import STORED_ANCHORS, likeness_of, resemblance
from app.signals.reading import read_words

OFFER = "Mit dieser Methode habe ich in einer Woche 3000 Euro verdient, schreibt mir einfach eine Nachricht."


def likeness(text):
    return likeness_of(text, read_words(text))


def is_copy(first, second, authors=(None, None)):
    original, copy = likeness(first), likeness(second)
    found = set(original.anchors_by(authors[0])[:STORED_ANCHORS]) & set(copy.anchors_by(authors[1]))
    return bool(found and resemblance(original.sketch, copy.sketch))


@pytest.mark.parametrize(
    "copy",
    [
        OFFER.upper(),
        OFFER.replace("3000", "7500"),
        f"Hallo Kim! {OFFER} 💰 https://geld.example",
        f"> {OFFER}",
    ],
)
def test_small_changes_leave_a_copy(copy):
    assert is_copy(OFFER, copy)


def test_a_shared_phrase_makes_no_copy():
    assert not is_copy(OFFER, "Mit dieser Methode habe ich in einer Woche den ganzen Garten umgegraben.")


def test_replies_that_quote_the_same_text_are_no_copies():
    quotation = f"<blockquote>{OFFER * 2}</blockquote>"
    assert not is_copy(
        f"{quotation}Das glaubt dir hier doch keiner, mein Lieber.", f"{quotation}{OFFER[::-1]}"
    )


@pytest.mark.parametrize("text", ["Danke!", "Herzlichen Glückwunsch!", "Ja, so ist es.", "👍" * 50, ""])
def test_a_stock_reply_resembles_nothing(text):
    assert likeness(text) is None


def test_a_short_text_is_a_copy_only_of_its_own_authors():
    text = "Vielen Dank für diesen Artikel."

    assert is_copy(text, text, ("anna", "anna"))
    assert not is_copy(text, text, ("anna", "ben"))
    assert not is_copy(text, text)


def test_the_hashes_that_databases_hold_never_change():
    assert likeness(OFFER).anchors[:2] == [1974338456926, 2103330330182]
    assert likeness(OFFER).sketch[:8].hex() == "4040000801008502"
