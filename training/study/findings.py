"""What the results say, in sentences."""

from collections.abc import Iterator

from training.pools.raw import SIDES, Side
from training.study.analysis import (
    SIGNIFICANCE,
    UNTOUCHED_MEASURE,
    Analysis,
    Comparison,
    smallest_p,
)
from training.study.design import PERCENTS

PUBLISHED_F1: dict[Side, float] = {"neutral": 84.8, "left": 83.1, "right": 78.7}
PUBLISHED_P: dict[tuple[int, Side, Side], str] = {
    (33, "neutral", "left"): "not significant",
    (33, "neutral", "right"): "**6.5e-09**",
    (33, "left", "right"): "**2.5e-07**",
    (66, "neutral", "left"): "not significant",
    (100, "neutral", "left"): "**8.3e-12**",
    (100, "neutral", "right"): "**1.7e-17**",
    (100, "left", "right"): "**1.7e-17**",
}


def findings(analysis: Analysis) -> Iterator[str]:
    ranking = analysis.ranking()
    published = sorted(SIDES, key=lambda side: -PUBLISHED_F1[side])
    verdict = "as in the paper" if ranking == published else f"where the paper has {', '.join(published)}"
    yield f"At full replacement the order, best first, is {', '.join(ranking)}, {verdict}."
    for own, untouched in zip(analysis.comparisons(), analysis.comparisons(UNTOUCHED_MEASURE), strict=True):
        if (own.percent, own.first) == (PERCENTS[-1], "neutral"):
            yield _against_neutral(own, untouched)
    yield _independence(analysis)
    yield _source(analysis)


def _against_neutral(own: Comparison, untouched: Comparison) -> str:
    agreement = "as" if own.gap < 0 and own.p_folds < SIGNIFICANCE else "unlike"
    return (
        f"{own.second.capitalize()} lies {_gap(own)}, {agreement} in the paper. "
        f"On untouched GermEval it lies {_gap(untouched)}."
    )


def _gap(comparison: Comparison) -> str:
    direction = "below" if comparison.gap < 0 else "above"
    if comparison.p_folds >= SIGNIFICANCE:
        verdict = "not significant"
    elif comparison.p_draws >= SIGNIFICANCE:
        verdict = "significant by folds only"
    else:
        verdict = "significant by folds and by draws"
    return f"{abs(comparison.gap):.1f} points {direction} neutral ({verdict})"


def _independence(analysis: Analysis) -> str:
    comparisons = analysis.comparisons()
    significant = [comparison for comparison in comparisons if comparison.p_folds < SIGNIFICANCE]
    by_folds = f"Significant differences between sides: {len(significant)} of {len(comparisons)} by folds"
    draws = len(analysis.points(SIDES[0], PERCENTS[0]))
    if smallest_p(draws) >= SIGNIFICANCE:
        return f"{by_folds}. The draws ({draws}) are too few for a test on their means to show any."
    confirmed = sum(comparison.p_draws < SIGNIFICANCE for comparison in significant)
    return f"{by_folds}, and {confirmed} of these also by the means of draws."


def _source(analysis: Analysis) -> str:
    own, untouched = analysis.rise(), analysis.rise(UNTOUCHED_MEASURE)
    changes = (
        f"From {PERCENTS[0]}% to {PERCENTS[-1]}% replacement, F1 changes by {own:+.1f} points on the models' "
        f"own test folds and by {untouched:+.1f} on untouched GermEval, in the mean of the sides."
    )
    if round(own, 1) <= 0:
        return f"{changes} There is no rise to explain."
    if untouched <= 0:
        return f"{changes} So none of the rise is better detection: the models recognise a tweet's source."
    return f"{changes} So {min(untouched / own, 1):.0%} of the rise carries over to GermEval's own tweets."
