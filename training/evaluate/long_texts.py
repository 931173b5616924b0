"""Whether a long harmless text passes, and whether an insult is still found in it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from app.filters.protocol import Filter
from training.evaluate.metrics import Proportion, proportion


@dataclass(frozen=True)
class LongTexts:
    harmless: list[str]
    with_insult: list[str]
    """The same texts, row by row, with one insult put in."""


@dataclass(frozen=True)
class LongTextResults:
    false_flags: Proportion
    insults_found: Proportion
    insults_found_in_passed: Proportion
    """Among the texts that pass without the insult, so that a false flag earns no credit."""


def build_long_texts(parts: Sequence[str], insults: Sequence[str], length: int, count: int) -> LongTexts:
    """Texts that are `length` characters with their insult. No part recurs before all have been used."""
    rng = np.random.default_rng(length)
    texts = LongTexts([], [])
    for row in range(count):
        insult = insults[row % len(insults)]
        room = length - len(insult) - 1
        drawn = _draw(parts, room, rng)
        place = rng.integers(len(drawn))
        texts.harmless.append(_cut(drawn, room))
        texts.with_insult.append(_cut([*drawn[:place], insult, *drawn[place:]], length))
    return texts


def measure_long_texts(judge: Filter, texts: LongTexts) -> LongTextResults:
    falsely = judge.score(texts.harmless).offensive
    found = judge.score(texts.with_insult).offensive
    return LongTextResults(proportion(falsely), proportion(found), proportion(found[~falsely]))


def among_others(texts: Sequence[str], others: Sequence[str], count: int) -> list[str]:
    """Each text at a random place among `count` others, with nothing but a space between them."""
    rng = np.random.default_rng(count)
    joined = []
    for text in texts:
        parts = [others[index] for index in rng.integers(len(others), size=count)]
        parts.insert(rng.integers(count + 1), text)
        joined.append(" ".join(parts))
    return joined


def _draw(parts: Sequence[str], room: int, rng: np.random.Generator) -> list[str]:
    drawn = []
    while True:
        for index in rng.permutation(len(parts)):
            drawn.append(parts[index])
            room -= len(parts[index]) + 1
            if room < 0:
                return drawn


def _cut(parts: Sequence[str], length: int) -> str:
    return " ".join(parts)[:length]
