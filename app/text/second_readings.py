"""What else a reader may see in a sentence. These are guesses, so a filter counts only the obvious ones."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from app.text.display import decode
from app.text.spelling import fold, is_plain_word, respell
from app.text.vocabulary import Vocabulary
from app.text.words import split_chunk

_CHUNK = re.compile(r"\S+")
_LETTERS = re.compile(r"[^\W\d_]+")
_ENCLOSING = "\"'„“”‚‘’«»()[].,;:!?…*"
_LONGEST_FRAGMENT = 4
_SHORTEST_MENDED = 4
_MOST_FRAGMENTS_BEFORE = 3
_FRAGMENTS_OF_AN_UNKNOWN_WORD = 4
_LONGEST_CACHED = 64
_CACHED_CHUNKS = 200_000

# The endings that links in German comments have. With another, "toll.ihr/…" is a sentence in disguise.
_ENDINGS = "app|at|be|ch|co|com|de|edu|eu|fm|fr|gl|gov|info|io|it|li|lu|ly|me|net|news|nl|org|pl|ru|tv|uk|us"
_REAL_LINK = re.compile(rf"(?:https?://|www\.)[\w-]++\.\w|[\w.+@-]*\.(?:{_ENDINGS})(?:/|$)", re.IGNORECASE)
_GLUED_TO_LINK = re.compile(r"(?<=[a-z\d.])[A-ZÄÖÜ][a-zäöüß]{3,}+(?=\W*$)")
_GENDERED = re.compile(r"[*:_/]-?in(?:nen)?$", re.IGNORECASE)


class Reading(NamedTuple):
    """`text` is another way to read the stretch from `start` to `end` of the sentence."""

    start: int
    end: int
    text: str


def second_readings(shown: str, words: frozenset[str]) -> list[Reading]:
    """The other readings of a `Sentence.shown`: usually none. `words` are known words, folded."""
    doubts = _doubts_by_chunk(words)
    chunks = shown.split()
    found = list(map(doubts.__getitem__, chunks))
    if not any(found):
        return []
    broken = _broken_words(chunks, found, doubts.vocabulary)
    if not broken and {None, _FRAGMENT}.issuperset(found):
        return []
    places = [chunk.span() for chunk in _CHUNK.finditer(shown)]
    readings = [
        Reading(places[first][0], places[last][1], text)
        for first, last, text in _readings(chunks, found, broken)
    ]
    return list(dict.fromkeys(readings))


class _Doubt(NamedTuple):
    """What is odd about one chunk."""

    alone: str = ""
    """Its words, to be read without the rest of the sentence."""
    mended: str = ""
    """Its plain spelling, to be read in the sentence."""
    is_mention: bool = False


_FRAGMENT = _Doubt()
"""A few letters that are no word."""


def _readings(
    chunks: list[str], found: Sequence[_Doubt | None], broken: dict[int, str]
) -> Iterator[tuple[int, int, str]]:
    """Each reading with its first and last chunk."""
    alone = {index: doubt for index, doubt in enumerate(found) if doubt and doubt.alone}
    yield from ((index, index, doubt.alone) for index, doubt in alone.items())
    mentions = {index for index, doubt in alone.items() if doubt.is_mention}
    for are_mentions, indices in groupby(range(len(chunks)), mentions.__contains__):
        if are_mentions and len(run := list(indices)) > 1:
            yield run[0], run[-1], " ".join(alone[index].alone for index in run)
    mended = {index: doubt.mended for index, doubt in enumerate(found) if doubt and doubt.mended} | broken
    if mended:
        sentence = (mended.get(index, chunk) for index, chunk in enumerate(chunks))
        yield 0, len(chunks) - 1, " ".join(filter(None, sentence))


def _broken_words(
    chunks: list[str], found: Sequence[_Doubt | None], vocabulary: Vocabulary
) -> dict[int, str]:
    """What to read instead of a broken word's chunks: the word for the first, nothing for the others."""
    mended: dict[int, str] = {}
    done = 0
    for fragment in [index for index, doubt in enumerate(found) if doubt is _FRAGMENT]:
        if fragment < done:
            continue
        firsts = range(max(done, fragment - _MOST_FRAGMENTS_BEFORE), fragment + 1)
        words = [range(first, _end_of_word(chunks, first, vocabulary)) for first in firsts]
        words.append(range(fragment, _end_of_fragments(chunks, found, fragment)))
        word = max((word for word in words if fragment in word), key=len, default=range(0))
        if len(word) > 1:
            mended |= dict.fromkeys(word, "") | {word.start: "".join(chunks[word.start : word.stop])}
            done = word.stop
    return mended


def _end_of_word(chunks: list[str], first: int, vocabulary: Vocabulary) -> int:
    """The chunks from `first` up to this one spell the longest known word."""
    letters, end = "", first
    for index in range(first, len(chunks)):
        chunk = chunks[index].lstrip(_ENCLOSING) if index == first else chunks[index]
        part = _letters(chunk)
        letters += part
        if not part or not vocabulary.begins_a_word(letters):
            break
        if len(letters) >= _SHORTEST_MENDED and letters in vocabulary:
            end = index + 1
        if chunk[-1] in _ENCLOSING:
            break
    return end


def _end_of_fragments(chunks: list[str], found: Sequence[_Doubt | None], first: int) -> int:
    """So many fragments in a row are a word even if it is unknown. Some may be words by chance."""
    fragments = [first]
    for index in range(first + 1, len(chunks)):
        if not chunks[index - 1].isalpha() or not chunks[index].islower() or index - fragments[-1] > 2:
            break
        if found[index] is _FRAGMENT:
            fragments.append(index)
        elif len(chunks[index]) > 2:
            break
    return fragments[-1] + 1 if len(fragments) >= _FRAGMENTS_OF_AN_UNKNOWN_WORD else first


def _letters(chunk: str) -> str:
    bare = chunk.rstrip(_ENCLOSING)
    return fold(bare if bare.isalpha() else decode(bare)[0])


class _Doubts(dict[str, _Doubt | None]):
    """The doubt about each chunk, worked out when it is first looked up."""

    def __init__(self, words: frozenset[str]) -> None:
        self.vocabulary = Vocabulary(words)

    def __missing__(self, chunk: str) -> _Doubt | None:
        bare = chunk.strip(_ENCLOSING)
        if bare.isalpha():
            doubt = self._about_letters(bare)
        else:
            doubt = self._about_signs(chunk) if bare and not bare.isdigit() else None
        if len(chunk) <= _LONGEST_CACHED:
            if len(self) >= _CACHED_CHUNKS:
                self.clear()
            self[chunk] = doubt
        return doubt

    def _about_letters(self, word: str) -> _Doubt | None:
        letters = fold(word if is_plain_word(word) else respell(word))
        if letters in self.vocabulary:
            return None
        if len(word) <= _LONGEST_FRAGMENT:
            return _FRAGMENT
        phrase = " ".join(self.vocabulary.split_phrase(letters))
        return _Doubt(phrase, phrase) if phrase else None

    def _about_signs(self, chunk: str) -> _Doubt | None:
        words = [word for word in split_chunk(chunk) if word.kind not in ("punctuation", "emoji")]
        addresses = [(word.kind, decode(chunk[word.start : word.end])[0]) for word in words if not word.form]
        if addresses:
            read = (
                self._mention(sent) if kind == "mention" else self._link(sent) for kind, sent in addresses
            )
            text = " ".join(filter(None, read))
            return _Doubt(text, is_mention=addresses[0][0] == "mention") if text else None
        if len(words) == 1 and words[0].form.isalpha():
            doubt = self._about_letters(words[0].form)
            return None if doubt is _FRAGMENT and words[0].kind == "hashtag" else doubt
        if words and (word := self._mend(decode(chunk[words[0].start : words[-1].end])[0])):
            return _Doubt(mended=chunk[: words[0].start] + word + chunk[words[-1].end :])
        parts = [fold(part) for word in words for part in _LETTERS.findall(word.form)]
        phrase = [word for part in parts for word in self.vocabulary.split_phrase(part) or [part]]
        return _Doubt(" ".join(phrase)) if phrase != parts else None

    def _mention(self, mention: str) -> str:
        """Its words, if it is made of known ones: most accounts are not."""
        name = mention.removeprefix("@")
        if fold(respell("a" + name)) in self.vocabulary and fold(name) not in self.vocabulary:
            return "a" + name
        words = []
        for part in _LETTERS.findall(respell("#" + name)):
            letters = fold(part)
            if len(part) > 1 and not self.vocabulary.split(letters) and not self._is_compound(letters):
                return ""
            words += self.vocabulary.split_phrase(letters) or [part]
        return " ".join(words)

    def _is_compound(self, letters: str) -> bool:
        """Whether a long known word begins or ends it, as with an inflection or a linking "s"."""
        lengths = range(5, min(len(letters), 20))
        return any(
            letters[:size] in self.vocabulary or letters[-size:] in self.vocabulary for size in lengths
        )

    def _link(self, link: str) -> str:
        if not _REAL_LINK.match(link):
            return " ".join(_LETTERS.findall(link.split("://")[-1].removeprefix("www.")))
        glued = _GLUED_TO_LINK.search(link)
        return glued[0] if glued and fold(glued[0]) in self.vocabulary else ""

    def _mend(self, sent: str) -> str | None:
        """The known word that signs break up, as in "Id.io.ten", or mask one letter of, as in "Tr?ttel"."""
        parts = list(map(fold, _LETTERS.findall(sent)))
        letters = "".join(parts)
        if len(parts) < 2 or len(letters) <= _SHORTEST_MENDED or "'" in sent or "’" in sent:
            return None
        if _GENDERED.search(sent) or all(part in self.vocabulary for part in parts):
            return None
        if (exclaimed := fold(sent.replace("!", "i"))) in self.vocabulary:
            return exclaimed
        if letters in self.vocabulary:
            return letters
        return self.vocabulary.unmask(*parts) if len(parts) == 2 and "-" not in sent else None


_doubts_by_chunk = lru_cache(maxsize=8)(_Doubts)
