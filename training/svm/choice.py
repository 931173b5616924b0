"""Choosing each model's settings on texts that it was not fitted to."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from app.filters.svm.graph import MODELS
from training.evaluate.metrics import official_f1
from training.svm.designs import PAPER_DESIGNS, variants
from training.svm.ensemble import Ensemble, cross_validate, fit_ensemble, majority
from training.svm.folds import Dataset, Rows

_FOLDS_OF_ONE_CORPUS = 5


@dataclass(frozen=True)
class Choice:
    ensemble: Ensemble
    validation: dict[str, float]
    """The official measure of each model and of the vote."""


def choose_ensemble(dataset: Dataset, corpus_of_text: Sequence[str], enlarged: Dataset) -> Choice:
    """Chosen and calibrated on `dataset`, and fitted to `enlarged`."""
    candidates = [variants(design) for design in PAPER_DESIGNS]
    designs = (design for group in candidates for design in group)
    margins = cross_validate(designs, dataset, _validation_splits(dataset, corpus_of_text))
    quality = {design: official_f1(dataset.gold, found > 0) for design, found in margins.items()}
    chosen = [max(group, key=quality.__getitem__) for group in candidates]
    vote = majority(np.column_stack([margins[design] > 0 for design in chosen]))
    validation = {name: quality[design] for name, design in zip(MODELS, chosen, strict=True)}
    return Choice(
        fit_ensemble(chosen, enlarged, margins, dataset.gold),
        validation | {"vote": official_f1(dataset.gold, vote)},
    )


def _validation_splits(dataset: Dataset, corpus_of_text: Sequence[str]) -> list[tuple[Rows, Rows]]:
    """Each year validates the other. Random folds share authors, and so flatter what has memorised them."""
    first_year = np.array(corpus_of_text) == corpus_of_text[0]
    if first_year.all():
        return dataset.splits(_FOLDS_OF_ONE_CORPUS)
    first, second = np.flatnonzero(first_year), np.flatnonzero(~first_year)
    return [(first, second), (second, first)]
