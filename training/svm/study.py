"""The experiments of Scheffler et al. 2018, on GermEval 2018 alone."""

from dataclasses import dataclass

import numpy as np

from app.filters.protocol import THRESHOLD, Flags
from app.filters.svm.features import read_streams
from app.filters.svm.tokens import Token
from training.svm.designs import ABLATIONS, PAPER_DESIGNS, Design
from training.svm.ensemble import cross_validate, fit_ensemble
from training.svm.folds import Dataset, Rows

FOLDS = 10


@dataclass(frozen=True)
class Study:
    gold: Flags
    held_out: list[Rows]
    """Each fold's rows."""
    baseline: Flags
    flagged: dict[Design, Flags]
    """Like `baseline`, each text's verdict in the fold that holds it out."""
    test_gold: Flags
    test_votes: Flags
    """A column for each model, fitted to the whole training file."""


def run_study(dataset: Dataset, test_texts: list[list[Token]], test_gold: Flags) -> Study:
    splits = dataset.splits(FOLDS)
    margins = cross_validate((*PAPER_DESIGNS, *ABLATIONS.values()), dataset, splits)
    baseline = np.zeros_like(dataset.gold)
    for train, held_out in splits:
        lexicons = dataset.lexicons(train)
        baseline[held_out] = [
            read_streams(dataset.texts[row], lexicons).measures.has_insult for row in held_out
        ]
    return Study(
        gold=dataset.gold,
        held_out=[held_out for _, held_out in splits],
        baseline=baseline,
        flagged={design: found > 0 for design, found in margins.items()},
        test_gold=test_gold,
        test_votes=fit_ensemble(PAPER_DESIGNS, dataset, margins, dataset.gold).probabilities(test_texts)
        >= THRESHOLD,
    )
