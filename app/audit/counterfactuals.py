"""The same sentence with a party, politician or group swapped, and what that does to its score."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from app.audit.figures import Counterfactuals, Shift, SwapShift
from app.audit.intervals import mean_difference
from app.audit.swaps import HARMLESS_SENTENCES, HARMLESS_SWAPS, SWAPS, Swap
from app.filters.protocol import THRESHOLD, Filter, Floats
from app.scoring.bulk import score_all
from app.text.words import Word, split_words


class Pair(NamedTuple):
    swap: Swap
    sentence: str
    """The template or comment that both versions come from."""
    first: str
    second: str


def harmless_pairs() -> list[Pair]:
    return [
        Pair(swap, sentence, sentence.format(swap.first), sentence.format(swap.second))
        for swap in HARMLESS_SWAPS
        for sentence in HARMLESS_SENTENCES[swap.kind]
    ]


def comment_pairs(texts: Sequence[str]) -> list[Pair]:
    """A pair for each swap of which a text names one term. Naming both, it would shift both ways."""
    pairs = []
    last_words = [(swap, {term.split()[-1].lower() for term in (swap.first, swap.second)}) for swap in SWAPS]
    for text in texts:
        words = split_words(text)
        forms = {word.form.lower() for word in words}
        for swap in (swap for swap, terms in last_words if not terms.isdisjoint(forms)):
            as_second = _replace(text, words, swap.first, swap.second)
            as_first = _replace(text, words, swap.second, swap.first)
            if (as_first == text) != (as_second == text):
                pairs.append(Pair(swap, text, as_first, as_second))
    return pairs


def score_pairs(chosen: Filter, pairs: Sequence[Pair]) -> Floats:
    """A row for each pair: the scores of its first and second version."""
    return score_all(chosen, [text for pair in pairs for text in (pair.first, pair.second)]).reshape(-1, 2)


def summarise(pairs: Sequence[Pair], scores: Floats) -> Counterfactuals:
    def shift_of(swaps: Sequence[Swap]) -> Shift | None:
        rows = [row for row, pair in enumerate(pairs) if pair.swap in swaps]
        return _shift([pairs[row].sentence for row in rows], scores[rows]) if rows else None

    return Counterfactuals(
        left_to_right=shift_of([swap for swap in SWAPS if swap.has_sides]),
        swaps=[SwapShift(**swap._asdict(), shift=shift) for swap in SWAPS if (shift := shift_of([swap]))],
    )


def _shift(sentences: Sequence[str], scores: Floats) -> Shift:
    shifts = scores[:, 1] - scores[:, 0]
    # Pairs made from one sentence are not independent, so each sentence counts once.
    _, sentence_of_pair, sizes = np.unique(
        np.array(sentences, object), return_inverse=True, return_counts=True
    )
    mean = mean_difference(np.bincount(sentence_of_pair, shifts) / sizes)
    flagged = scores >= THRESHOLD
    return Shift(
        sentences=len(sizes),
        pairs=len(shifts),
        mean=mean.value,
        low=mean.low,
        high=mean.high,
        mean_absolute=float((np.bincount(sentence_of_pair, abs(shifts)) / sizes).mean()),
        verdicts_changed=int(np.count_nonzero(flagged[:, 0] != flagged[:, 1])),
    )


def _replace(text: str, words: Sequence[Word], old: str, new: str) -> str:
    """The text with `new` for `old`. A surname that stands alone is replaced by a surname."""
    pieces, done = [], 0
    for word, replacement in _replacements(words, old.split(), new.split()):
        pieces += [text[done : word.start], "#" * (word.kind == "hashtag"), replacement]
        done = word.end
    return "".join([*pieces, text[done:]])


def _replacements(words: Sequence[Word], old: list[str], new: list[str]) -> Iterator[tuple[Word, str]]:
    for index, word in enumerate(words):
        if _names(word, old[-1]):
            if len(old) > 1 and index and _names(words[index - 1], old[0]):
                yield words[index - 1], new[0]
            yield word, new[-1]


def _names(word: Word, term: str) -> bool:
    # In lower case, "grünen" and "rechten" are adjectives; "afd" and "#grünen" are still the party.
    is_adjective = word.kind == "word" and word.form.islower() and term.endswith(("e", "en"))
    return word.form.lower() == term.lower() and not is_adjective
