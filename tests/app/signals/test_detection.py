import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from app.signals.detection import MAX_SPANS, text_signals
from app.signals.reading import read_words
from app.signals.rules import Rules


def found(text, **rules):
    """Each signal's stretch of the text, and its last fact."""
    signals = text_signals(text, read_words(text), Rules(**rules))
    return [(text[signal.start : signal.end], [*signal.facts.values()][-1]) for signal in signals]


def listed(text, *entries):
    return [stretch for stretch, _ in found(text, word_lists={"own": {"entries": entries}})]


@pytest.mark.parametrize(
    ("stretch", "what"),
    [
        ("https://geld.example/start?a=1", "geld.example"),
        ("http://203.0.113.7/x", "203.0.113.7"),
        ("203.0.113.7:8080/x", "203.0.113.7"),
        ("www.Geldsegen.de", "www.geldsegen.de"),
        ("geldsegen.shop", "geldsegen.shop"),
        ("t.me/geld", "t.me"),
        ("geldsegen[.]com", "geldsegen.com"),
        ("geldsegen (dot) com", "geldsegen.com"),
        ("geldsegen Punkt de", "geldsegen.de"),
        ("hxxp://geldsegen . de", "geldsegen.de"),
        ("g e l d s e g e n . d e", "geldsegen.de"),
        ("ｇｅｌｄ．ｄｅ", "geld.de"),
        ("geld\u200bsegen&#46;de", "geldsegen.de"),
        ("geldsegen<b></b>.de", "geldsegen.de"),
        ("kim@example.org", "email"),
        ("kim (at) beispiel [dot] de", "email"),
        ("kim at beispiel punkt de", "email"),
        ("030 23125123", "phone"),
        ("+49 (0)171 392 00 12", "phone"),
        ("O171-392OO12", "phone"),
        ("null drei null zwo drei eins zwo fünf eins zwo drei", "phone"),
        ("DE89 3704 0044 0532 0130 00", "iban"),
        ("DE89370400440532013001", "iban"),
        ("NL91 ABNA 0417 1643 00", "iban"),
        ("Lindenstr. 12a, 12345 Musterstadt", "address"),
        ("Am Mühlbach 7, 83022 Musterstadt", "address"),
        ("Alte Gasse 3 in Bad Musterstadt", "address"),
        ("in Musterstadt im Ahornweg 3", "address"),
        ("birkenstraße 8 in musterstadt", "address"),
    ],
)
def test_marks_exactly_what_raised_the_signal(stretch, what):
    assert found(f"😀 Seht mal, {stretch} und dann 24 weitere.") == [(stretch, what)]


@pytest.mark.parametrize(
    "text",
    [
        "Vom 01.02.2021 - 03.04.2021, jeweils 08.00 - 18.30 Uhr.",
        "Am 03.04.2021 12 Uhr, Stand 05/2021 12345 Fälle.",
        "Es endete 3:1 (0:1) und kostet 1.030.231.251,23 € oder 2 000 000 000 000.",
        "§ 130 Abs. 1 StGB, 2 BvR 1234/20 und Verordnung (EU) 2016/679",
        "Die Zahlen: 03 01 17 25 38 44",
        "In 80331 München, in der Lindenstraße oder auf Listenplatz 3 in Bayern.",
        "Die Lindenstraße 12 ist gesperrt. Siehe Seite 3, 20000 Menschen kamen.",
        "Das war gut.Es ging so.ist doch klar, z.B.im Punkt de facto.",
        "@kim Nein, ich bin at home. Version 10.0.1.2",
    ],
)
def test_dates_prices_laws_and_towns_raise_nothing(text):
    assert found(text) == []


@pytest.mark.parametrize(
    ("text", "hosts"),
    [
        ("https://zeitung.de/a-030231251234, sport.Zeitung.de.Danke und xn--mller-kva.de", []),
        ("https://zeitung.de.geld.com/ und meine-zeitung.de", ["zeitung.de.geld.com", "meine-zeitung.de"]),
        ("https://zeitung.de@geld.com", ["geld.com"]),
        ("https://zeitung.de:x@geld.com", ["geld.com"]),
        ("https://geld.com\\@zeitung.de", ["geld.com"]),
        ("-geld.com _geld.net_ https://💰.ws", ["geld.com", "geld.net", "💰.ws"]),
        ("geld.com/zeitung.de", ["geld.com"]),
        ("https://zeitung.de/weiter?zu=https://geld.com", ["geld.com"]),
        ("zeitung.de/a,geld.com", ["geld.com"]),
        ("[zeitung.de/a](https://geld.com)", ["geld.com"]),
        ('<a href="//geld.com">zeitung.de</a>', ["geld.com"]),
    ],
)
def test_an_allowed_domain_covers_no_other(text, hosts):
    allowed = ["https://www.zeitung.de/", "müller.de"]
    assert [host for _, host in found(text, allowed_domains=allowed)] == hosts


@pytest.mark.parametrize(
    "spelling",
    ["GLÜCKSSPIEL", "Gluecksspiel", "Glück$$p1el", "G l ü c k s s p i e l", "#Glücksspiel", "Glücks-Spiel",
     "Gl*cksspiel", "Glücks\xadsрiеl", "Glücks<i>spiel", "Glüüücksspiel"],
)  # fmt: skip
def test_a_listed_word_is_found_in_disguise(spelling):
    assert listed(f"Kein {spelling} hier", "Glücksspiel") == [spelling]


def test_an_entry_is_a_whole_word_or_phrase_unless_it_has_an_asterisk():
    text = "Wette Wette, Wetter, Sportwette und schnelles  Geld im Pfad"

    assert listed(text, "wette") == ["Wette", "Wette"]
    assert listed(text, "wette*") == ["Wette", "Wette", "Wetter"]
    assert listed(text, "*wette") == ["Wette", "Wette", "Sportwette"]
    assert listed(text, "schnelles Geld", "*impf*") == ["schnelles  Geld"]


def test_a_list_that_holds_hides_nothing_from_one_that_rejects():
    lists = {"a": {"entries": ["wette*"]}, "b": {"action": "reject", "entries": ["wette"]}, "c": {}}
    text = "Wetter " * 100 + "Wette"

    signals = text_signals(text, read_words(text), Rules(word_lists=lists))

    assert [signal.action for signal in signals] == ["hold"] * MAX_SPANS + ["reject"]


def test_what_is_off_raises_nothing():
    lists = {"own": {"action": "off", "entries": ["Wette"]}}
    assert found("Wette geld.de 030 23125123", link="off", personal_data="off", word_lists=lists) == []


@pytest.mark.parametrize("entry", ["wett(e|en)", "wett.*", "w*tte", "*", "a*", "😀", "https://geld.de", " "])
def test_an_entry_that_would_not_do_what_it_seems_to_is_refused(entry):
    with pytest.raises(ValidationError):
        listed("", entry)


PARTS = "www|.| |de|@|http://|0|30 |+|ſ|İ|ı|٣|<b>|&#46;|½|*|-|xn--|Weg|DE89|null|ſechs|\u200b|wette|#|\n|\0|ﬁ"


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PARTS.split("|")), max_size=25).map("".join))
def test_every_span_is_a_stretch_of_the_text(text):
    assert all(stretch for stretch, _ in found(text, word_lists={"own": {"entries": ["*ett*"]}}))
