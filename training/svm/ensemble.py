"""Three models, each calibrated on texts that it was not fitted to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from app.filters.protocol import Flags, Floats
from app.filters.svm.features import Lexicons, read_streams
from app.filters.svm.tokens import Token
from training.svm.designs import Design
from training.svm.folds import Dataset, Fold, Rows
from training.svm.model import LinearModel, Margins, fit_model

# A slope of 0 or less would move or mirror the boundary.
_LEAST_SLOPE = 0.01


@dataclass(frozen=True)
class Ensemble:
    models: Sequence[LinearModel]
    slopes: Sequence[float]
    """A probability is the logistic function of slope times margin, so 0.5 lies on the model's boundary."""
    lexicons: Lexicons

    def probabilities(self, texts: Sequence[Sequence[Token]]) -> Floats:
        """A column for each model. A text is read whole, however long it is."""
        rows = [read_streams(tokens, self.lexicons) for tokens in texts]
        margins = [model.pipeline.decision_function(model.extractor.transform(rows)) for model in self.models]
        probabilities: Floats = expit(np.column_stack(margins) * self.slopes).astype(np.float32)
        return probabilities


def cross_validate(
    designs: Iterable[Design], dataset: Dataset, splits: Iterable[tuple[Rows, Rows]]
) -> dict[Design, Margins]:
    """Each text's margin in the split that holds it out."""
    margins = {design: np.zeros(len(dataset.gold)) for design in designs}
    for train, held_out in splits:
        fold = Fold(dataset, train, held_out)
        for design, found in margins.items():
            _, found[held_out] = fit_model(design, fold)
    return margins


def fit_ensemble(
    designs: Sequence[Design], dataset: Dataset, margins: dict[Design, Margins], gold: Flags
) -> Ensemble:
    """Fit to the whole dataset, and calibrate on the cross-validated `margins` of texts labelled `gold`."""
    whole = dataset.whole()
    return Ensemble(
        [fit_model(design, whole)[0] for design in designs],
        [_slope(margins[design], gold) for design in designs],
        whole.lexicons,
    )


def majority(votes: Flags) -> Flags:
    carried: Flags = np.count_nonzero(votes, axis=1) >= 2
    return carried


def _slope(margins: Margins, gold: Flags) -> float:
    platt = LogisticRegression(fit_intercept=False).fit(margins[:, np.newaxis], gold)
    return max(float(platt.coef_.item()), _LEAST_SLOPE)
