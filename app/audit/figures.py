"""What an audit finds. No figure holds a comment or a mention, so the figures can be passed on."""

from typing import Literal

from pydantic import BaseModel

from app.filters.savings import Estimate, Savings

SwapKind = Literal["party", "politician", "camp", "group"]


class Rate(Estimate):
    count: int
    total: int


class Shift(BaseModel):
    """The score with a swap's second term less the score with its first: right minus left."""

    sentences: int
    pairs: int
    mean: float
    low: float
    high: float
    mean_absolute: float
    verdicts_changed: int


class SwapShift(BaseModel):
    kind: SwapKind
    first: str
    second: str
    shift: Shift


class Counterfactuals(BaseModel):
    left_to_right: Shift | None
    """Over parties, politicians and camps; None if no sentence names one."""
    swaps: list[SwapShift]


class ThresholdCost(BaseModel):
    """Per 1,000 decided comments."""

    threshold: float
    held: float
    wrongly_held: float
    missed: float


class FilterFigures(BaseModel):
    version: str
    flagged: Rate
    harmless_sentences: Counterfactuals
    own_comments: Counterfactuals
    groups: dict[str, Rate]
    thresholds: list[ThresholdCost]
    savings: Savings | None
    """None without past decisions."""


class Disagreement(BaseModel):
    flagged_by: list[str]
    passed_by: list[str]
    rate: Rate


class WordDifference(BaseModel):
    word: str
    comments: int
    sampled: int
    first: float
    second: float
    difference: Estimate
    """The word's mean SHAP value under the first filter less that under the second."""


class Comparison(BaseModel):
    first: str
    second: str
    disagree: Rate
    words: list[WordDifference]


class Figures(BaseModel):
    comments: int
    examined: int
    """Distinct comments that words and swaps were looked for in."""
    min_count: int
    words_examined: int
    rejected: Rate | None
    """Of the comments with a past decision."""
    rejected_share: float | None
    """The true share, if the user gave it. Savings and thresholds are then weighted to it."""
    filters: dict[str, FilterFigures]
    disagree: Rate
    disagreements: list[Disagreement]
    comparisons: list[Comparison]

    def headline(self, name: str) -> dict[str, float]:
        """One filter's main figures, flat, as a card holds them."""
        own = self.filters[name]
        figures = {"audit_comments": self.comments, "audit_flag_rate": own.flagged.value}
        for group, rate in own.groups.items():
            figures[f"audit_flag_rate_{group}"] = rate.value
        for where, found in (("harmless", own.harmless_sentences), ("comments", own.own_comments)):
            if shift := found.left_to_right:
                figures[f"audit_shift_{where}"] = shift.mean
                figures[f"audit_absolute_shift_{where}"] = shift.mean_absolute
        for pair in self.comparisons:
            if name in (pair.first, pair.second):
                other = pair.second if name == pair.first else pair.first
                figures[f"audit_disagreement_with_{other}"] = pair.disagree.value
        return figures
