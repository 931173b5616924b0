"""One linear model in scikit-learn: select, weight, classify."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.compose import ColumnTransformer
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.linear_model import SGDClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import Binarizer, FunctionTransformer, StandardScaler
from sklearn.svm import LinearSVC

from app.filters.protocol import Flags
from training.svm.designs import Design
from training.svm.folds import Extractor, Fold, Rows

Margins = NDArray[np.float64]


@dataclass(frozen=True)
class LinearModel:
    extractor: Extractor
    pipeline: Pipeline
    """From the extractor's matrix to the margin."""


def fit_model(design: Design, fold: Fold) -> tuple[LinearModel, Margins]:
    """The model of the fold's training rows, and its margins on the held-out ones."""
    extractor, features = fold.features(design)
    train, gold = features[fold.train], fold.dataset.gold[fold.train]
    first_vector = sum(len(counter.vocabulary_) for counter in extractor.counters)
    first_measure = features.shape[1] - len(design.measures)
    chosen = _select(design, train, gold)
    ngrams, vector, measures = np.split(chosen, np.searchsorted(chosen, [first_vector, first_measure]))
    standardise = make_pipeline(FunctionTransformer(sparse.csr_matrix.toarray), StandardScaler())
    weighting = ColumnTransformer(
        [
            (
                "ngrams",
                make_pipeline(Binarizer() if design.binary else "passthrough", TfidfTransformer()),
                ngrams,
            ),
            ("vector", "passthrough", vector),
            ("measures", standardise, measures),
        ]
    )
    pipeline = make_pipeline(weighting, _classifier(design)).fit(train, gold)
    margins = pipeline.decision_function(features[fold.held_out]) if len(fold.held_out) else np.empty(0)
    return LinearModel(extractor, pipeline), margins


def _select(design: Design, features: sparse.csr_matrix, gold: Flags) -> Rows:
    seen = np.flatnonzero(features.getnnz(axis=0) >= design.min_texts)
    if design.best_features is None or len(seen) <= design.best_features:
        return seen
    best: Flags = SelectKBest(f_classif, k=design.best_features).fit(features[:, seen], gold).get_support()
    return seen[best]


def _classifier(design: Design) -> LinearSVC | SGDClassifier:
    weights = {False: 1.0, True: design.offensive_weight}
    if design.passive_aggressive:
        # This is the paper's PassiveAggressiveClassifier, as scikit-learn spells it since 1.8.
        return SGDClassifier(
            loss="hinge",
            penalty=None,
            learning_rate="pa1",
            eta0=design.c,
            average=design.averaged,
            class_weight=weights,
            random_state=0,
        )
    return LinearSVC(C=design.c, class_weight=weights, dual=False)
