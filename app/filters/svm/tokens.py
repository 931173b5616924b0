"""Tokens with their tag, lemma and stem: all that is known of a text before any label is."""

import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple, TypeVar

from app.text.words import Word, WordKind

LONGEST_TOKEN = 40
EMOJI_TAG = "EMOIMG"

_LONGEST_SENTENCE = 50
# HanTa's time grows with the square of a word's length, and in German the ending decides the tag.
_LONGEST_TAGGED = 20
_SECONDS_BETWEEN_PAUSES = 0.0005
_CACHED_WORDS = 30_000

Item = TypeVar("Item")


class Entry(NamedTuple):
    """What the dictionary and the stemmer say of a form."""

    lemma: str
    stem: str
    known: bool


class Part(NamedTuple):
    word: int
    """The index of the word that it is, or is a part of."""
    form: str
    kind: WordKind


class Token(NamedTuple):
    word: int
    form: str
    kind: WordKind
    tag: str
    entry: Entry


class Dictionary:
    """Lemmas from simplemma and stems from Snowball. Building one takes half a second."""

    def __init__(self) -> None:
        from simplemma.strategies import DefaultStrategy

        self._lemmatiser = DefaultStrategy(low_memory=True)
        self.look_up = lru_cache(_CACHED_WORDS)(self._look_up)

    def _look_up(self, form: str) -> Entry:
        from snowballstemmer.german_stemmer import GermanStemmer

        lemma = self._lemmatiser.get_lemma(form, "de")
        known = any(
            self._lemmatiser.is_dictionary_member(case, "de") for case in (form.lower(), form.title())
        )
        # A stemmer keeps the word that it works on, so threads cannot share one.
        return Entry(lemma or form, GermanStemmer().stemWord(form.lower()), known)


class Annotator:
    """Turns words into tokens. Building one takes a second, so a server does that on first use."""

    def __init__(self) -> None:
        from HanTa import HanoverTagger

        self._dictionary = Dictionary()
        # Given a bare name, HanTa would first unpickle a file of that name in the working directory.
        self._tagger = HanoverTagger.HanoverTagger(str(files("HanTa") / "morphmodel_ger.pgz"))
        self._tagger.analyze_forward = lru_cache(_CACHED_WORDS)(self._tagger.analyze_forward)
        # Tagging is pure Python. In one thread, a sentence at a time, it is one rival for the interpreter
        # however many requests wait for it, and a short text takes turns with a long one.
        self._thread = ThreadPoolExecutor(1, "tagger")

    def annotate(self, words: Sequence[Word]) -> list[Token]:
        return [
            token
            for sentence in _sentences(split_parts(words))
            for token in self._thread.submit(self._annotate, sentence).result()
        ]

    def _annotate(self, sentence: Sequence[Part]) -> list[Token]:
        forms = [_abridge(form, kind) for _, form, kind in sentence if kind != "emoji"]
        tags = iter(self._tagger.tag_sent_viterbi(_pausing(forms)) if forms else ())
        return [
            Token(
                word,
                form,
                kind,
                EMOJI_TAG if kind == "emoji" else self._stts(next(tags)),
                self._dictionary.look_up(form),
            )
            for word, form, kind in _pausing(sentence)
        ]

    def _stts(self, tag: int) -> str:
        """HanTa writes VVFIN as VV(FIN)."""
        name: str = self._tagger.int2tag[tag]
        return name[:-1].replace("(", "") if name.endswith(")") else name


def split_parts(words: Sequence[Word]) -> Iterator[Part]:
    """A mention or link has no part; a hashtag or an endless word has several."""
    for index, word in enumerate(words):
        for form in word.form.split():
            for start in range(0, len(form), LONGEST_TOKEN):
                yield Part(index, form[start : start + LONGEST_TOKEN], word.kind)


def _sentences(parts: Iterable[Part]) -> Iterator[list[Part]]:
    sentence = []
    for part in parts:
        sentence.append(part)
        if part.form[0] in ".!?" or len(sentence) == _LONGEST_SENTENCE:
            yield sentence
            sentence = []
    if sentence:
        yield sentence


def _abridge(form: str, kind: WordKind) -> str:
    return form[0] if kind == "punctuation" else form[0] + form[1:][1 - _LONGEST_TAGGED :]


def _pausing(items: Iterable[Item]) -> Iterator[Item]:
    """Offers the interpreter to other threads, which would else wait 5 ms after each read or write."""
    due = time.perf_counter() + _SECONDS_BETWEEN_PAUSES
    for item in items:
        yield item
        if time.perf_counter() > due:
            time.sleep(0)
            due = time.perf_counter() + _SECONDS_BETWEEN_PAUSES
