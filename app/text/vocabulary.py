"""Recognising known words in letters that were run together, broken up or masked."""

import re
from string import ascii_lowercase

from app.text.spelling import fold

# A vocabulary of word pieces holds nearly any two or three letters, so real words that short are listed.
_SHORT_WORDS = """
    ab ach all alt als am amt an arm art auf aus bad bau bei bin bis da das dem den der des die dir du eh
    ehe ein eng er es fan fuer gab gar gas geb geh gen gib gut hab hat hau her hin ich ihm ihn ihr im in
    ins ist ja je job kam kuh lag los mag mal man mir mit mut na nah ne nee nen neu nie nix not nun nur
    ob oft oh ohr ok ort pro rad rat rot ruf sag sah sau see seh sei sex sie so tag tat tod tor tot tu
    tun tut uhr um und uns vom von vor war was weg weh wem wen wer wie wir wo wut zu zug zum zur"""
_SHORT = frozenset(_SHORT_WORDS.split())
_LONGEST_SHORT = 3
# Sentences have these, and compounds do not.
_PHRASE_WORDS = """alle bin bist das dein deine deinen der dich die dir du euch euer eure ich ihn ihr ist kein
    keine mich mir muessen muss nicht raus seid sie sind uns wir"""
_PHRASE = frozenset(_PHRASE_WORDS.split())
_MAYBE_PHRASE = re.compile("|".join(sorted(_PHRASE)))
_LONGEST_WORD = 20
_LONGEST_PHRASE = 80


class Vocabulary:
    """Questions about `words`. These and all arguments are spelled as `fold` spells them."""

    def __init__(self, words: frozenset[str]) -> None:
        self._words = _SHORT.union(word for word in words if len(word) > _LONGEST_SHORT and word.isalpha())
        self._beginnings = frozenset(word[:end] for word in self._words for end in range(len(word) + 1))

    def __contains__(self, letters: str) -> bool:
        return letters in self._words

    def begins_a_word(self, letters: str) -> bool:
        return letters in self._beginnings

    def split(self, letters: str) -> list[str]:
        """The fewest words that spell the letters, or none."""
        if len(letters) > _LONGEST_PHRASE:
            return []
        best: dict[int, list[str]] = {0: []}
        for start in range(len(letters)):
            if start not in best:
                continue
            for end in range(start + 2, min(start + _LONGEST_WORD, len(letters)) + 1):
                word = letters[start:end]
                if word not in self._beginnings:
                    break
                if word in self._words:
                    words = [*best[start], word]
                    if end not in best or _cost(words) < _cost(best[end]):
                        best[end] = words
        return best.get(len(letters), [])

    def split_phrase(self, letters: str) -> list[str]:
        """As `split`, but a word or a compound stays whole and gives none."""
        if letters in self._words or not _MAYBE_PHRASE.search(letters):
            return []
        words = self.split(letters)
        # "raus" also begins verbs, and "der" ends participles.
        telling = " ".join(words).removeprefix("raus ").removesuffix(" der").split()
        return [] if _PHRASE.isdisjoint(telling) else words

    def unmask(self, before: str, after: str) -> str | None:
        """The one word that has a single letter between these, if there is only one."""
        if not self.begins_a_word(before):
            return None
        filled = (before + fold(letter) + after for letter in ascii_lowercase + "äöüß")
        fitting = self._words.intersection(filled)
        return next(iter(fitting)) if len(fitting) == 1 else None


def _cost(words: list[str]) -> tuple[int, int]:
    return len(words), -sum(map(_PHRASE.__contains__, words))
