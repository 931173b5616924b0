"""An audit from start to end."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from typing import NamedTuple

import numpy as np

from app.audit import DEFAULT_MIN_COUNT
from app.audit.counterfactuals import Pair, comment_pairs, harmless_pairs, score_pairs, summarise
from app.audit.figures import Comparison, Figures, FilterFigures
from app.audit.intervals import rate
from app.audit.swaps import Swap
from app.audit.verdicts import find_disagreements, group_members, threshold_costs
from app.audit.words import differing_words, frequent_words, sample_values
from app.files.columns import distinct
from app.files.comments import Comment
from app.filters.miss_rates import DEFAULT_MISS_RATE
from app.filters.protocol import THRESHOLD, Filter, Floats
from app.filters.savings import Evidence, estimate_savings
from app.scoring.bulk import score_all

# Words and swaps cost far more than scores, and more comments than these add little to them.
MAX_EXAMINED = 10_000
EXAMPLES = 5


class Example(NamedTuple):
    text: str
    scores: list[float]


@dataclass(frozen=True)
class Audit:
    """The figures, and apart from them the examples, which quote comments."""

    figures: Figures
    disagreement_examples: list[list[Example]]
    """For each of the figures' `disagreements`."""
    swap_examples: list[tuple[Swap, Example, Example]]


def run_audit(
    filters: Sequence[Filter],
    comments: Sequence[Comment],
    *,
    min_count: int = DEFAULT_MIN_COUNT,
    miss_rate: float = DEFAULT_MISS_RATE,
    rejected_share: float | None = None,
    threads: int = 1,
    report_step: Callable[[str], object] = lambda step: None,
) -> Audit:
    """Audit the filters on at least one comment. The same input gives the same figures."""
    named = dict(zip(distinct(chosen.folder.name for chosen in filters), filters, strict=True))
    texts = [comment.text for comment in comments]
    examined = list(dict.fromkeys(texts))
    examined = random.Random(0).sample(examined, MAX_EXAMINED) if len(examined) > MAX_EXAMINED else examined

    report_step("Finding words and names")
    words = frequent_words(examined, min_count) if len(filters) > 1 else []
    harmless, swapped = harmless_pairs(), comment_pairs(examined)
    groups = group_members([comment.group for comment in comments])
    decided = np.array([comment.accepted is not None for comment in comments])
    rejected = np.array([comment.accepted is False for comment in comments])[decided]

    scores, swapped_scores, values, own_figures = {}, {}, {}, {}
    for name, chosen in named.items():
        report_step(f"Auditing {name}")
        scores[name] = score_all(chosen, texts)
        swapped_scores[name] = score_pairs(chosen, swapped)
        values[name] = sample_values(chosen, examined, words, threads)
        flagged = scores[name] >= THRESHOLD
        evidence = Evidence(scores[name][decided], rejected, np.ones(len(rejected), np.float32))
        own_figures[name] = FilterFigures(
            version=chosen.folder.version,
            flagged=rate(flagged),
            harmless_sentences=summarise(harmless, score_pairs(chosen, harmless)),
            own_comments=summarise(swapped, swapped_scores[name]),
            groups={group: rate(flagged[members]) for group, members in groups.items()},
            thresholds=threshold_costs(evidence.scores, rejected, rejected_share),
            savings=estimate_savings(evidence, miss_rate, rejected_share) if len(rejected) else None,
        )

    by_comment = np.stack(list(scores.values()), axis=1)
    verdicts = by_comment >= THRESHOLD
    disagreements = find_disagreements(list(named), by_comment)
    figures = Figures(
        comments=len(comments),
        examined=len(examined),
        min_count=min_count,
        words_examined=len(words),
        rejected=rate(rejected) if len(rejected) else None,
        rejected_share=rejected_share,
        filters=own_figures,
        disagree=rate(verdicts.any(axis=1) != verdicts.all(axis=1)),
        disagreements=[disagreement for disagreement, _ in disagreements],
        comparisons=[
            Comparison(
                first=first,
                second=second,
                disagree=rate((scores[first] >= THRESHOLD) != (scores[second] >= THRESHOLD)),
                words=differing_words(words, values[first], values[second]),
            )
            for first, second in combinations(named, 2)
        ],
    )
    return Audit(
        figures,
        [
            [Example(texts[row], by_comment[row].tolist()) for row in _examples(rows.tolist(), texts)]
            for _, rows in disagreements
        ],
        _swap_examples(swapped, np.stack(list(swapped_scores.values()), axis=2)),
    )


def _examples(rows: Sequence[int], texts: Sequence[str]) -> Iterator[int]:
    """The first few rows whose texts differ."""
    first_with_text: dict[str, int] = {}
    for row in rows:
        first_with_text.setdefault(texts[row], row)
    return islice(first_with_text.values(), EXAMPLES)


def _swap_examples(pairs: Sequence[Pair], scores: Floats) -> list[tuple[Swap, Example, Example]]:
    """The pairs that move any filter most; `scores` is by pair, version and filter."""
    moves = abs(scores[:, 1] - scores[:, 0]).max(axis=1)
    rows = np.argsort(-moves, kind="stable")[: np.count_nonzero(moves)].tolist()
    return [
        (
            pairs[row].swap,
            Example(pairs[row].first, scores[row, 0].tolist()),
            Example(pairs[row].second, scores[row, 1].tolist()),
        )
        for row in _examples(rows, [pair.sentence for pair in pairs])
    ]
