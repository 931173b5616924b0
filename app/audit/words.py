"""The words whose mean SHAP value differs most between two filters.

Explaining each comment in full would take far longer, and a mean does not need it. A word's Shapley value is
what it adds, on average, to the words before it in a random order; so one random order per comment, and its
reverse, estimate the mean without bias. All filters get the same orders, which takes the chance of the
draw out of their difference.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import mode

import numpy as np

from app.audit.figures import WordDifference
from app.audit.intervals import mean_difference
from app.filters.protocol import Filter, Floats
from app.scoring.bulk import map_in_order
from app.text.words import split_words

COMMENTS_PER_WORD = 40
MIN_DIFFERENCE = 0.01
LISTED_WORDS = 20

_COMMENTS_PER_TASK = 16

Place = tuple[int, int]
"""A comment, and a word in it, by their indices."""


@dataclass(frozen=True)
class FrequentWord:
    spelling: str
    comments: int
    sampled: list[Place]


def frequent_words(texts: Sequence[str], min_count: int) -> list[FrequentWord]:
    """The words in at least `min_count` texts, each with its first place in a random few of them."""
    found: dict[str, dict[int, tuple[int, str]]] = defaultdict(dict)
    for comment, text in enumerate(texts):
        for index, word in enumerate(split_words(text)):
            if word.form and word.kind != "punctuation":
                found[word.form.lower()].setdefault(comment, (index, word.form))
    rng = np.random.default_rng(0)
    return [
        FrequentWord(
            spelling=mode(form for _, form in uses.values()),
            comments=len(uses),
            sampled=[
                (comment, uses[comment][0])
                for comment in rng.permutation(list(uses))[:COMMENTS_PER_WORD].tolist()
            ],
        )
        for uses in found.values()
        if len(uses) >= min_count
    ]


def sample_values(
    chosen: Filter, texts: Sequence[str], words: Sequence[FrequentWord], threads: int
) -> list[Floats]:
    """For each word, an unbiased estimate of its SHAP value at each of its sampled places."""
    targets: dict[int, list[int]] = defaultdict(list)
    for word in words:
        for comment, index in word.sampled:
            targets[comment].append(index)

    def estimate(comments: Sequence[int]) -> dict[Place, float]:
        return {
            (comment, index): value
            for comment in comments
            for index, value in _contributions(chosen, texts[comment], targets[comment], seed=comment)
        }

    comments = list(targets)
    tasks = (
        comments[start : start + _COMMENTS_PER_TASK] for start in range(0, len(comments), _COMMENTS_PER_TASK)
    )
    values = {
        place: value for found in map_in_order(estimate, tasks, threads) for place, value in found.items()
    }
    # A word that the score does not rest on has no attribution.
    return [np.array([values.get(place, 0) for place in word.sampled], np.float32) for word in words]


def differing_words(
    words: Sequence[FrequentWord], first: Sequence[Floats], second: Sequence[Floats]
) -> list[WordDifference]:
    """The largest differences whose interval leaves out zero."""
    differences = [
        WordDifference(
            word=word.spelling,
            comments=word.comments,
            sampled=len(word.sampled),
            first=float(under_first.mean()),
            second=float(under_second.mean()),
            difference=difference,
        )
        for word, under_first, under_second in zip(words, first, second, strict=True)
        if abs((under_first - under_second).mean()) >= MIN_DIFFERENCE
        and not (difference := mean_difference(under_first - under_second)).low <= 0 <= difference.high
    ]
    return sorted(differences, key=lambda word: -abs(word.difference.value))[:LISTED_WORDS]


def _contributions(
    chosen: Filter, text: str, targets: Sequence[int], seed: int
) -> Iterator[tuple[int, float]]:
    prepared = chosen.prepare(text)
    deciding = np.array(prepared.deciding, np.intp)
    measured = np.intersect1d(targets, deciding)
    if not len(measured):
        return
    rank = np.random.default_rng(seed).permutation(len(prepared.words))
    others, own = rank[deciding], rank[measured, None]
    masks = np.concatenate([others <= own, others < own, others >= own, others > own])
    forward, before, backward, after = prepared.score(masks).reshape(4, -1)
    yield from zip(measured.tolist(), ((forward - before + backward - after) / 2).tolist(), strict=True)
