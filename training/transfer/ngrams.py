"""A second judge of voices, which goes by letters and words and so errs elsewhere than the tutor."""

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.pipeline import FeatureUnion, make_pipeline

from app.text.words import normalise
from training.labels import VOICE_COLUMNS
from training.transfer.lessons import Lessons

SHARE = 0.4
WEIGHT_OF_WORDS = 0.6


def with_second_opinion(tutored: Lessons, known: Lessons) -> Lessons:
    """The tutor's voices, moved towards those of an n-gram model of the `known` ones."""
    ngrams = FeatureUnion(
        [
            ("letters", TfidfVectorizer(analyzer="char_wb", ngram_range=(3, 5), min_df=3, sublinear_tf=True)),
            ("words", TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)),
        ],
        transformer_weights={"words": WEIGHT_OF_WORDS},
    )
    judge = make_pipeline(ngrams, Ridge(alpha=3, tol=1e-2))
    judge.fit(list(map(normalise, known.texts)), known.targets[:, VOICE_COLUMNS])
    opinion = np.clip(judge.predict(list(map(normalise, tutored.texts))), 0, 1)
    targets = tutored.targets.copy()
    targets[:, VOICE_COLUMNS] += SHARE * (opinion - targets[:, VOICE_COLUMNS])
    return Lessons(tutored.texts, targets)
