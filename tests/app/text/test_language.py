import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.text.language import is_german

FOREIGN = [
    "I really don't think that this is what the people voted for.",
    "You are a stupid idiot and I hope you die.",
    "SHUT UP AND GO BACK TO YOUR CAVE",
    "Ursula von der Leyen said today that she would not be at the summit because of the strike.",
    "Je ne comprends pas pourquoi vous dites cela.",
    "Ferme ta gueule, tu es vraiment un gros con et je te déteste.",
    "Bu haberi okudum ve çok üzüldüm, inşallah düzelir.",
    "Sen ne kadar aptal bir adamsın",
    "Nie rozumiem, dlaczego rząd nic z tym nie robi.",
    "Ik vind dat de regering hier veel meer aan moet doen.",
    "No entiendo por qué el gobierno no hace nada.",
    "Non capisco perché il governo non faccia niente.",
    "Jag förstår inte varför de gör så här.",
    "Я не понимаю, почему правительство ничего не делает.",
    "Ты тупая сука",
    "Δεν καταλαβαίνω τι λες",
    "لا أفهم لماذا تقول هذا",
    "我不明白你在说什么",
    "@jemand これはひどいですね https://example.org/ein-langer-artikel",
]
GERMAN = [
    "",
    " \n",
    "ok",
    "?",
    "👍👍",
    "4:1",
    "Idiot",
    "Fake News",
    "sorry, no way",
    "¯\\_(ツ)_/¯ ಠ_ಠ",
    "@the_only_one_for_you #this #is #not #for #you https://example.org/you-are-the-one",
    "Das sehe ich anders.",
    "DAS IST DOCH NOT YOUR BUSINESS AT ALL",
    "Was war also an dem Tag so los in Bad Ems?",
    "Erdoğan trifft Wałęsa, Çavuşoğlu fehlt",
    "Café, Crème brûlée, Déjà-vu",
    "Sorry, but this is not what we want, ganz ehrlich.",
    "Impfpflicht kommt one way or the other.",
    "I mog di, aber des is ma z'bled.",
    "Do legst di nieda, des hob i ma scho denkt",
    "Mir händ das nöd gwüsst, merci vilmal",
    "Dat kannste ma glauben, wa, dit is ne janz olle Kamelle",
    "Et hätt noch immer jot jejange",
    "Наlt diе Frеssе, du Аrsсhlосh",
    "Ｈａｌｔ ｄｉｅ Ｆｒｅｓｓｅ",
    "Привет heißt Hallo",
    "<p>Stimmt <a href='https://example.org'>so</a></p>",
]


@pytest.mark.parametrize("text", FOREIGN)
def test_another_language_is_noticed(text):
    assert not is_german(text)


@pytest.mark.parametrize("text", GERMAN)
def test_short_mixed_disguised_or_dialect_text_is_german(text):
    assert is_german(text)


@given(
    st.sampled_from(FOREIGN) | st.text(), st.sampled_from(["Stimmt nicht.", "DAS IST FALSCH", "Dan\u200bke!"])
)
def test_a_german_sentence_makes_any_text_mixed(text, german):
    assert is_german(f"{text}\n{german}")
    assert is_german(f"{german}\n{text}")
