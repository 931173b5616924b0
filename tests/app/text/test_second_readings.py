import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.text.display import hide_layout
from app.text.second_readings import Reading, second_readings

KNOWN = """affe armleuchter bist blind dich ding dummkopf dummkoepfe finde ganz gesucht gruen innen lehrer
    lehrerinnen mist raus schnabel stueck vogel vollidiot xq ko pf"""
WORDS = frozenset(KNOWN.split())


def read(text):
    return [reading.text for reading in second_readings(hide_layout(text), WORDS)]


@pytest.mark.parametrize(
    ("sent", "readings"),
    [
        ("Du @Dummkopf!", ["Dummkopf"]),
        ("Du @rmleuchter", ["armleuchter"]),
        ("@Du_Mistvogel77", ["Du Mistvogel"]),
        ("Na @ich @finde, @xqz @dich", ["ich", "finde", "dich", "ich finde"]),
        ("ganz.ihr/Dummköpfe", ["ganz ihr Dummköpfe"]),
        ("https://du-Dummkopf", ["du Dummkopf"]),
        ("https://example.org/a.htmlDummkopf", ["Dummkopf"]),
        ("So ein Du mm ko pf, du", ["So ein Dummkopf, du"]),
        ("Ihr D um mköp fe!", ["Ihr Dummköpfe!"]),
        ("Du Kn al lf ro sc h", ["Du Knallfrosch"]),
        ("Du (Dum.mko-pf)", ["Du (dummkopf)"]),
        ("Du Dum*mko*pf", ["Du dummkopf"]),
        ("Du D?mmkopf", ["Du dummkopf"]),
        ("Du Voll!diot", ["Du vollidiot"]),
        ("ichfindedich", ["ich finde dich"]),
        ("Na #dubisteinaffe", ["du bist ein affe", "Na du bist ein affe"]),
        ("d u b i s t b l i n d", ["du bist blind"]),
    ],
)
def test_disguised_words_have_a_second_reading(sent, readings):
    assert read(sent) == readings


@pytest.mark.parametrize(
    "sent",
    [
        "",
        "Ich finde das ganz gut, sagt die EU zur SPD.",
        "Der Grünschnabel hat den #Mistvogel rausgesucht.",
        "Lehrer*innen, geht's gut?",
        "@xqz_91 https://example.org/du-dummkopf example.de/dummkopf dummkopf@example.org",
    ],
)
def test_an_ordinary_sentence_has_none(sent):
    assert read(sent) == []


def test_a_reading_knows_its_place():
    assert second_readings("Na  du @Affe da", WORDS) == [Reading(7, 12, "Affe")]


@given(st.text() | st.lists(st.sampled_from([*"@#*./! \u200b", "du", "mm", "ko", "pf", "ich"])).map("".join))
def test_any_sentence_gives_readings_inside_it(shown):
    assert all(0 <= start < end <= len(shown) and text for start, end, text in second_readings(shown, WORDS))
