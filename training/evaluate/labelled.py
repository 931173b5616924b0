"""How a filter, or the teacher, does on the corpora that people have labelled."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from pydantic import BaseModel

from app.filters.protocol import THRESHOLD, Flags, Floats, Scores
from training.corpora.library import GERMEVAL, Corpora
from training.corpora.post import Label, Post
from training.evaluate import metrics
from training.evaluate.metrics import Estimate, Proportion, bootstrap, proportion

Scorer = Callable[[Sequence[str]], Scores]
HeldOut = Literal["validation", "test"]

LABEL_OF_CORPUS: dict[str, Label] = {
    "germeval2018": "offensive",
    "germeval2019": "offensive",
    "gahd": "hate",
    "harmful-content": "threat",
    "germeval2021": "toxic",
}
CORPORA_OF_CATEGORY: dict[Label, tuple[str, ...]] = {
    "insult": GERMEVAL,
    "profanity": GERMEVAL,
    "abuse": GERMEVAL,
    "hate": ("gahd",),
    "threat": ("harmful-content",),
}
THRESHOLDS = (0.1, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95)


class CorpusResults(BaseModel):
    texts: int
    macro_f1: Estimate
    official_f1: Estimate
    auc: Estimate
    calibration_error: Estimate


class CutResults(BaseModel):
    """What one threshold gives."""

    precision: Proportion
    recall: Proportion
    false_flags: Proportion


class CategoryResults(BaseModel):
    flagged: Proportion
    """Of the texts with this label, those that the overall score flags."""
    auc: Estimate | None = None
    """Like `cut`, of the category's own score, where there is one."""
    cut: CutResults | None = None


class LabelledResults(BaseModel):
    """An excluded corpus has no entry."""

    split: HeldOut
    corpora: dict[str, CorpusResults]
    categories: dict[str, CategoryResults]
    thresholds: dict[str, dict[float, CutResults]]
    """Of the overall score, on "germeval" (2018 and 2019 together) and "germeval2021"."""


# The results of the transformers behind the served filters, by stage.
Teachers = Mapping[str, LabelledResults]


@dataclass(frozen=True)
class _Scored:
    posts: Sequence[Post]
    scores: Scores

    def columns(self, label: Label, *names: str) -> tuple[Flags, Floats, Floats]:
        """For these corpora: the gold label, the score for that label, and the overall score."""
        rows = [row for row, post in enumerate(self.posts) if post.corpus in names]
        gold = np.array([self.posts[row].labels[label] for row in rows], np.bool_)
        return gold, self.scores.categories.get(label, self.scores.score)[rows], self.scores.score[rows]


def measure_labelled(score: Scorer, corpora: Corpora, split: HeldOut) -> LabelledResults:
    """Judge each corpus by the category of its label's name, or else by the overall score."""
    # Nothing trains on GermEval 2021, so its training file is the check on either split.
    posts = corpora.split(split, *GERMEVAL, "gahd", "harmful-content")
    posts += corpora.split("validation", "germeval2021")
    scored = _Scored(posts, score([post.text for post in posts]))
    present = {post.corpus for post in posts}
    verdicts: dict[str, tuple[Label, tuple[str, ...]]] = {
        "germeval": ("offensive", GERMEVAL),
        "germeval2021": ("toxic", ("germeval2021",)),
    }
    return LabelledResults(
        split=split,
        corpora={name: _measure_corpus(scored, name) for name in LABEL_OF_CORPUS if name in present},
        categories={
            category: _measure_category(scored, category)
            for category, names in CORPORA_OF_CATEGORY.items()
            if present.intersection(names)
        },
        thresholds={
            title: _measure_thresholds(scored, label, names)
            for title, (label, names) in verdicts.items()
            if present.intersection(names)
        },
    )


def _measure_corpus(scored: _Scored, name: str) -> CorpusResults:
    gold, scores, _ = scored.columns(LABEL_OF_CORPUS[name], name)
    return CorpusResults(
        texts=len(gold),
        macro_f1=bootstrap(metrics.macro_f1, gold, scores >= THRESHOLD),
        official_f1=bootstrap(metrics.official_f1, gold, scores >= THRESHOLD),
        auc=bootstrap(metrics.auc, gold, scores),
        calibration_error=bootstrap(metrics.calibration_error, gold, scores),
    )


def _measure_category(scored: _Scored, category: Label) -> CategoryResults:
    gold, scores, overall = scored.columns(category, *CORPORA_OF_CATEGORY[category])
    flagged = proportion(overall[gold] >= THRESHOLD)
    if category not in scored.scores.categories:
        return CategoryResults(flagged=flagged)
    return CategoryResults(
        flagged=flagged, auc=bootstrap(metrics.auc, gold, scores), cut=_cut(gold, scores >= THRESHOLD)
    )


def _measure_thresholds(scored: _Scored, label: Label, names: Sequence[str]) -> dict[float, CutResults]:
    gold, _, overall = scored.columns(label, *names)
    return {threshold: _cut(gold, overall >= threshold) for threshold in THRESHOLDS}


def _cut(gold: Flags, flagged: Flags) -> CutResults:
    return CutResults(
        precision=proportion(gold[flagged]),
        recall=proportion(flagged[gold]),
        false_flags=proportion(flagged[~gold]),
    )
