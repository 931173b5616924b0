"""New borderline texts from old ones: cut, thinned, and mixed with others."""

import random
from bisect import bisect
from collections.abc import Iterable

from training.transfer.digests import text_digest

LONGEST_EXCERPT = 16


class Ring:
    """Texts to draw from. A draw stays the same when others are added or removed, so its score is kept."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._ring = sorted((text_digest(text), text) for text in texts if spoken_words(text))

    def draw(self, rng: random.Random) -> str:
        return self._ring[bisect(self._ring, (rng.getrandbits(64),)) % len(self._ring)][1]


def vary(text: str, number: int, heated: Ring, cool: Ring) -> str:
    """The text's `number`th variation. Short ones cost the teacher less and show which words count."""
    rng = random.Random(f"{number} {text}")
    words = _excerpt(spoken_words(text), rng, shortest=3, longest=LONGEST_EXCERPT)
    match rng.choice(["cut", "cut", "thin", "swap", "splice", "plant", "plant"]):
        case "thin":
            words = [word for word in words if rng.random() > 0.25]
        case "swap":
            other = spoken_words(rng.choice([heated, cool]).draw(rng))
            words = [_alike(word, other, rng) if rng.random() < 0.3 else word for word in words]
        case "splice":
            halves = [
                words[: len(words) // 2 + 1],
                _excerpt(spoken_words(cool.draw(rng)), rng, shortest=3, longest=8),
            ]
            rng.shuffle(halves)
            words = halves[0] + halves[1]
        case "plant":
            planted, words = words, _excerpt(spoken_words(cool.draw(rng)), rng, shortest=5, longest=12)
            for _ in range(2):
                place = rng.randrange(len(words))
                words[place] = _alike(words[place], planted, rng)
    return " ".join(words)


def spoken_words(text: str) -> list[str]:
    return [word for word in text.split() if not word.startswith(("@", "http"))]


def _excerpt(words: list[str], rng: random.Random, shortest: int, longest: int) -> list[str]:
    length = rng.randint(shortest, longest)
    # Clamping favours the two ends, where excerpts are whole clauses more often.
    start = max(0, min(rng.randint(-2, max(len(words) - length, 0) + 2), len(words) - length))
    return words[start : start + length]


def _alike(word: str, others: list[str], rng: random.Random) -> str:
    """Another word of the same case and rough length, which in German tends to be the same part of speech."""

    def shape(word: str) -> tuple[bool, bool]:
        return word[0].isupper(), len(word) > 4

    return rng.choice([other for other in others if shape(other) == shape(word)] or [word])
