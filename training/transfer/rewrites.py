"""New texts that still read like German: a passage with other words in it, or with another text's ending."""

import random
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

from training.transfer.variations import Ring, spoken_words

SHORTEST_PASSAGE = 5
LONGEST_PASSAGE = 18
LONGEST_ENDING = 9
REPLACED_SHARE = 0.45

# The word before, whether this one is capitalised, and its last letter: together about its part of speech.
Slot = tuple[str, bool, str]


class Rewriter:
    """Draws each distinct word equally often, since rare words are where a student knows least."""

    def __init__(self, texts: Iterable[str]) -> None:
        fillers: defaultdict[Slot, set[str]] = defaultdict(set)
        endings: defaultdict[str, set[str]] = defaultdict(set)
        for words in map(spoken_words, texts):
            for place, (before, word) in enumerate(pairwise(words), 1):
                if _is_content(word):
                    fillers[_slot(before, word)].add(word)
                if place + LONGEST_ENDING >= len(words):
                    endings[before].add(" ".join(words[place:]))
        self._fillers = {slot: Ring(words) for slot, words in fillers.items()}
        self._endings = {word: Ring(found) for word, found in endings.items() if len(found) > 1}

    def refill(self, text: str, number: int) -> str:
        """A passage of the text, some of whose words give way to others seen in the same slot."""
        rng = random.Random(f"refill {number} {text}")
        words = _passage(spoken_words(text), rng)
        for place, (before, word) in enumerate(pairwise(words.copy()), 1):
            ring = self._fillers.get(_slot(before, word))
            if _is_content(word) and rng.random() < REPLACED_SHARE and ring:
                words[place] = ring.draw(rng)
        return " ".join(words)

    def cross(self, text: str, number: int) -> str:
        """The start of a passage, up to a word after which another text's ending takes over."""
        rng = random.Random(f"cross {number} {text}")
        words = _passage(spoken_words(text), rng)
        words = words[: rng.randint(2, LONGEST_PASSAGE - LONGEST_ENDING + 2)]
        while words and words[-1] not in self._endings:
            words.pop()
        return " ".join([*words, self._endings[words[-1]].draw(rng)]) if words else ""


def _passage(words: list[str], rng: random.Random) -> list[str]:
    """From the start of a clause, to the end of one if it is near enough."""
    breaks = [place for place, word in enumerate(words, 1) if word[-1] in ".,:;!?"]
    start = rng.choice([0, *(place for place in breaks if place + SHORTEST_PASSAGE <= len(words))])
    ends = [end for end in (*breaks, len(words)) if SHORTEST_PASSAGE <= end - start <= LONGEST_PASSAGE]
    return words[start : rng.choice(ends or [start + LONGEST_PASSAGE])]


def _is_content(word: str) -> bool:
    return len(word) > 4


def _slot(before: str, word: str) -> Slot:
    return "" if _is_content(before) else before.lower(), word.lstrip("#")[:1].isupper(), word[-1]
