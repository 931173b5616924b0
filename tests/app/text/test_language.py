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
    "死ね",
    "Je vais te tuer, sale connard",
    "Sei un figlio di puttana",
    "im gonna find you",
    "I know where you live und you will regret it",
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
    "Na ja, sorry. No way!",
    "Boris Johnson, Donald Trump, Emmanuel Macron",
    "¯\\_(ツ)_/¯ ಠ_ಠ",
    "@the_only_one_for_you #this #is #not #for #you https://example.org/you-are-the-one",
    "Das sehe ich anders.",
    "DAS IST DOCH NOT YOUR BUSINESS AT ALL",
    "Was war also an dem Tag so los in Bad Ems?",
    "Erdoğan trifft Wałęsa, Çavuşoğlu fehlt",
    "Im Café gab es Crème brûlée, ein Déjà-vu",
    "Die Impfpflicht kommt doch sowieso, one way or the other.",
    "I mog di, aber des is ma z'bled.",
    "Do legst di nieda, des hob i ma scho denkt",
    "Mir händ das nöd gwüsst, merci vilmal",
    "Dat kannste ma glauben, wa, dit is ne janz olle Kamelle",
    "Et hätt noch immer jot jejange",
    "Наlt diе Frеssе, du Аrsсhlосh",
    "Ｈａｌｔ ｄｉｅ Ｆｒｅｓｓｅ",
    "Привет heißt auf Deutsch Hallo",
    "<p>Stimmt <a href='https://example.org'>so</a></p>",
]


@pytest.mark.parametrize("text", FOREIGN)
def test_another_language_is_noticed(text):
    assert not is_german(text)


@pytest.mark.parametrize("text", GERMAN)
def test_short_borrowed_disguised_or_dialect_text_is_german(text):
    assert is_german(text)


@given(st.sampled_from(FOREIGN), st.lists(st.sampled_from(GERMAN), max_size=8))
def test_german_sentences_do_not_hide_a_foreign_one(foreign, german):
    assert not is_german("\n".join([*german, foreign, *german]))


@given(st.lists(st.sampled_from(GERMAN), max_size=8))
def test_german_sentences_stay_german_together(german):
    assert is_german("\n".join(german))
