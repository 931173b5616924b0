"""The word lists: two from libraries, and the insults, which are induced from labels."""

from collections import Counter
from collections.abc import Iterable, Sequence

from stop_words import get_stop_words
from textblob.en import sentiment

from app.filters.protocol import Flags
from app.filters.svm.features import Lexicons
from app.filters.svm.tokens import Dictionary, Token
from app.text.words import normalise

MIN_OFFENSIVE_TEXTS = 3
MIN_OFFENSIVE_SHARE = 0.7

_NAME_TAG = "NE"


def given_lexicons(swear_words: Iterable[str], dictionary: Dictionary) -> Lexicons:
    """What is known before any label is."""
    forms = (normalise(word) for word in swear_words)
    return Lexicons(
        insults=frozenset(dictionary.look_up(form).stem for form in forms if form.isalpha()),
        stop_words=frozenset(get_stop_words("de")),
        sentiment={word: senses[None][:2] for word, senses in sentiment.items() if word.isalpha()},
    )


def with_induced_insults(given: Lexicons, texts: Sequence[Sequence[Token]], gold: Flags) -> Lexicons:
    """Adds the stems that occur mostly in offensive texts, unless as a name: a target is no insult."""
    anywhere: Counter[str] = Counter()
    offensive: Counter[str] = Counter()
    for tokens, label in zip(texts, gold, strict=True):
        anywhere.update({token.entry.stem for token in tokens})
        if label:
            offensive.update(
                {token.entry.stem for token in tokens if token.form.isalpha() and token.tag != _NAME_TAG}
            )
    induced = {
        stem
        for stem, count in offensive.items()
        if count >= MIN_OFFENSIVE_TEXTS and count / anywhere[stem] >= MIN_OFFENSIVE_SHARE
    }
    return given.model_copy(update={"insults": given.insults | induced})
