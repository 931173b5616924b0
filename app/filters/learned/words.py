"""The words of many texts as flat arrays, in which deleting words is taking a subset."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, count

import numpy as np

from app.filters.bilstm.passages import Indices
from app.filters.protocol import Flags
from app.text.sentences import split_sentences
from app.text.words import Word, split_chunk

# No form has an angle bracket beside a letter. Whom a text mentions and what it links to is never read.
LINK = "<link>"
MENTION = "<mention>"

CACHED_WORDS = 100_000
LONGEST_CACHED = 32


@dataclass(frozen=True)
class Words:
    forms: Sequence[str]
    """Each once."""
    form: Indices
    """For each word, its place in `forms`."""
    sentence: Indices
    """For each word, ascending."""
    text: Indices
    """For each sentence, ascending."""
    texts: int

    @classmethod
    def of_texts(cls, texts: Iterable[str]) -> "Words":
        return cls._gather(
            [_sentence_forms(sentence.shown) for sentence in split_sentences(text)] for text in texts
        )

    @classmethod
    def of_words(cls, text: str, words: Sequence[Word]) -> "Words":
        """As `of_texts`, with an entry for each of the text's `split_words`."""
        starts = np.array([word.start for word in words])
        cuts = starts.searchsorted([sentence.start for sentence in split_sentences(text)[1:]]).tolist()
        sentences = zip([0, *cuts], [*cuts, len(words)], strict=True)
        return cls._gather([[list(map(_form, words[first:end])) for first, end in sentences]])

    @classmethod
    def _gather(cls, texts: Iterable[list[list[str]]]) -> "Words":
        places: defaultdict[str, int] = defaultdict(count().__next__)
        form: list[int] = []
        words: list[int] = []
        sentences: list[int] = []
        for text in texts:
            form += map(places.__getitem__, chain.from_iterable(text))
            words += map(len, text)
            sentences.append(len(text))
        return cls(list(places), np.array(form, np.intp), _owners(words), _owners(sentences), len(sentences))

    def variants(self, kept: Flags) -> "Words":
        """Of a single text: one text for each row of `kept`, which has a column for each word."""
        variant, word = kept.nonzero()
        sentences = len(self.text)
        sentence = variant * sentences + self.sentence[word]
        return Words(self.forms, self.form[word], sentence, _owners([sentences] * len(kept)), len(kept))


def _owners(counts: Sequence[int]) -> Indices:
    return np.arange(len(counts)).repeat(np.array(counts, np.intp))


def _form(word: Word) -> str:
    return {"link": LINK, "mention": MENTION}.get(word.kind, word.form)


def _sentence_forms(shown: str) -> list[str]:
    return [
        form
        for chunk in shown.split()
        for form in (_cached_forms if len(chunk) <= LONGEST_CACHED else _chunk_forms)(chunk)
    ]


def _chunk_forms(chunk: str) -> tuple[str, ...]:
    return tuple(map(_form, split_chunk(chunk)))


_cached_forms = lru_cache(CACHED_WORDS)(_chunk_forms)
