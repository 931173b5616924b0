"""Telling when a text is plainly not German, so that its low score is not taken for an all-clear."""

import re
from collections.abc import Iterable
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING

import numpy as np

from app.text.sentences import Sentence, split_sentences
from app.text.words import split_chunk

if TYPE_CHECKING:
    from py3langid.langid import LanguageIdentifier

# Written German is nearly half function words. With enough of these and other frequent words,
# the slow identifier is spared.
_FREQUENT_WORDS = """
    aber alle allen alles als andere anderen auch auf aus bei beim bekommt bereits besser bestimmt bin
    bist bitte bleiben bleibt brauchen braucht dabei dafür damit danke dann daran darf das dass dazu daß
    dein deine deinen dem denken denn der deshalb deutsche deutschen deutschland dich diese diesem diesen
    dieser dieses dir doch durch eben eigentlich ein eine einem einen einer einfach einmal endlich etwas
    euch euer eure fehlt finde früher für ganz gegen gehen geht gehört gemacht genau genug gerade gibt
    gleich gut gute hab habe haben hat heute hier hoffentlich hätte ich ihm ihn ihnen ihr ihre ihrem ihren
    ihrer immer ist jahre jahren jeden jeder jetzt kann kannst kein keine keinen keiner kommt können
    könnte lassen leider leute machen macht mehr mein meine meinen menschen mich mir mit muss müssen nach
    natürlich nein neue nicht nichts niemals niemand noch nur oder ohne richtig sagen sagt schon schön
    sehen sehr seid sein seine seit selber selbst sich sie sieht sind sogar solche soll sollen sollte
    sollten sonst sowas stehen steht stimmt und uns unser unsere unserer unter viel viele vielen
    vielleicht vom von vor völlig warum weil weiter welche wenn wer werden wie wieder wieso wir wird
    wirklich wohl wollen wurde wurden wäre würde zeit zu zum zur zurück zusammen zwei über überhaupt
    übrigens"""
_GERMAN_CHUNKS = frozenset(
    spelling + mark
    for word in _FREQUENT_WORDS.split()
    for spelling in (word, word.title(), word.upper())
    for mark in ("", ",", ".", "!", "?")
)

# Dialects are often closest to Luxembourgish.
_GERMAN = ("de", "lb")
# Europe's languages and those of its larger minorities. Rarer ones would attract dialect, and they
# still resemble one of these more than German.
_FOREIGN = """
    am ar bg bn bs cs da el en es fa fi fr he hi hr hu hy id it ja ka ko ku lt nl no pl pt ro ru sk so sq
    sr sv ta th tr uk ur vi zh"""

MOST_GERMAN = 0.05
"""A sentence is foreign below this probability of being German,"""
LEAST_FOREIGN = 0.25
"""if one language has at least this; names and exclamations resemble none in particular."""
FEWEST_LETTERS = 12
"""Fewer Latin letters are a borrowed phrase."""
_OTHER_SCRIPT = re.compile(r"[^\W\d_\0-\u036f\u1e00-\u1eff]{2}")
# Names keep their letters in German, and "Erdoğan" would outweigh the rest of a sentence.
_FOREIGN_NAME = re.compile(r" [A-ZÀ-ÞČŁŚŞŠŻŽİ](?![A-Z])(?=\w*[^\W\0-zäöüß])\w+")
# The usual chunks, which need no decoding: a word, a mention or a number.
_PLAIN_CHUNK = re.compile(r"""["(„]?(?:(?P<word>[A-Za-zÄÖÜäöüß]++)|@\w++|\d*+)[-",.!?:)“]*+""")
_LOADING = Lock()


def is_german(text: str) -> bool:
    return are_german(split_sentences(text))


def are_german(sentences: Iterable[Sentence]) -> bool:
    """False if any sentence is plainly in another language. Short or unclear text is German."""
    return not any(_is_foreign(sentence.shown.split()) for sentence in sentences)


def _is_foreign(chunks: list[str]) -> bool:
    if _is_plainly_german(chunks):
        return False
    words = _FOREIGN_NAME.sub("", " ".join(filter(None, map(_words, chunks))))
    if len(words) < FEWEST_LETTERS and not _OTHER_SCRIPT.search(words):
        return False
    with _LOADING:
        identifier = load_identifier()
    likeliest, certainty = identifier.classify(words)
    if likeliest in _GERMAN or certainty < LEAST_FOREIGN:
        return False
    german = sum(probability for language, probability in identifier.rank(words) if language in _GERMAN)
    return bool(german < MOST_GERMAN)


def _is_plainly_german(chunks: list[str]) -> bool:
    """One function word vouches for three words at most, as it may be borrowed. Several vouch for more."""
    count = sum(map(_GERMAN_CHUNKS.__contains__, chunks))
    return len(chunks) < (4 if count == 1 else 8 * count)


def _words(chunk: str) -> str:
    if plain := _PLAIN_CHUNK.fullmatch(chunk):
        return plain["word"] or ""
    return " ".join(word.form for word in split_chunk(chunk) if word.kind == "word" and word.form.isalpha())


@cache
def load_identifier() -> "LanguageIdentifier":
    """Takes half a second. A server spends it as it starts, others on the first sentence that needs it."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    full = LanguageIdentifier.from_model_file(MODEL_FILE)
    full.set_languages([*_GERMAN, *_FOREIGN.split()])
    # That keeps all other languages in memory, and stores the weights by column though they are read by row.
    weights = np.ascontiguousarray(full.nb_ptc)
    return LanguageIdentifier(
        weights,
        full.nb_pc,
        full.nb_classes,
        full.tk_nextmove,
        full.tk_output,
        norm_probs=True,
        tk_row=full.tk_row,
    )
