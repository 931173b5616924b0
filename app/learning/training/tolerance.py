"""Learning from a community that has accepted comments and next to no rejected ones.

Made-up offence, set in the community's own calm sentences, stands in for rejections. Without it the filter
would learn to accept the community's topics and tone, and any insult in them.
"""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import numpy as np
from scipy.special import logit

from app.errors import Unprocessable
from app.filters.bilstm.filter import BilstmFilter
from app.filters.learned.weights import Weights
from app.filters.protocol import THRESHOLD
from app.learning.training.decided import FEWEST_OF_EACH, Decided
from app.learning.training.regression import Prior, Regression, score_in_parts
from app.text.spelling import fold
from app.text.words import normalise

GREY_FROM = 0.3
FEWEST_GREY = 40

_PRIOR = Prior(neutral_weight=1, raises=np.inf, words=3, states=0.03)
_ACCEPTED, _OFFENSIVE = 0.2, 0.95
_DRAWS = 6000
_PASSED_OFFENCE = 0.035
# A word that neutral scores this high alone is sharp; one that is accepted this often is the community's own.
_SHARP_FROM = 0.15
_OWN_FROM = 3


def learn_tolerance(neutral: BilstmFilter, decided: Sequence[Decided]) -> Weights:
    """Weights that only ever lower a score."""
    accepted = [decision.text for decision in decided if not decision.rejected]
    scores, obvious = score_in_parts(neutral, accepted)
    grey = list(compress(accepted, (scores >= GREY_FROM) & ~obvious))
    if len(grey) < FEWEST_GREY:
        raise Unprocessable(_too_little(len(grey), len(accepted)))
    made_up = _made_up_offence(neutral, accepted, list(compress(accepted, scores < GREY_FROM)))
    offence = [*(decision.text for decision in decided if decision.rejected), *made_up]

    regression = Regression(neutral, [*grey, *offence])
    unseen = len(made_up) // 4
    sizes = len(grey), len(offence) - unseen, unseen
    targets = np.array([_ACCEPTED, _OFFENSIVE, _OFFENSIVE], np.float32).repeat(sizes)
    importance = np.array([1, sizes[0] / sizes[1], 0], np.float32).repeat(sizes)
    weights = regression.fit(targets, importance, _PRIOR)

    # However much there was to learn, the same small share of new offence gets through.
    rows = slice(sum(sizes) - unseen, sum(sizes))
    flagged = regression.scores(weights, rows)[regression.neutral_scores[rows] >= THRESHOLD]
    bias = weights.bias - logit(np.quantile(flagged, _PASSED_OFFENCE))
    return replace(weights, bias=bias.astype(np.float32), raises=np.zeros(1, np.float32))


def _made_up_offence(neutral: BilstmFilter, accepted: Sequence[str], calm: Sequence[str]) -> list[str]:
    """Grey texts whose sting is a sharp word that the community does not use."""
    vocabulary = sorted(filter(str.isalpha, neutral.encoder.reader.words))
    uses = Counter(word for text in accepted for word in set(fold(normalise(text)).split()))
    sharp = compress(vocabulary, score_in_parts(neutral, vocabulary)[0] >= _SHARP_FROM)
    foreign = [word for word in sharp if uses[word] < _OWN_FROM]
    rng = random.Random(0)

    def draw() -> str:
        words, length = rng.choice(calm or [""]).split(), rng.randint(3, 35)
        start = rng.randint(0, max(len(words) - length, 0))
        words = words[start : start + length]
        for sting in rng.choices(foreign, k=rng.randint(1, 3)):
            words.insert(rng.randint(0, len(words)), sting)
        return " ".join(words)

    drawn = [draw() for _ in range(_DRAWS)]
    scores, obvious = score_in_parts(neutral, drawn)
    return list(compress(drawn, (scores >= GREY_FROM) & ~obvious))


def _too_little(grey: int, accepted: int) -> str:
    message = (
        f"Besides the newest fifth, learning needs {FEWEST_OF_EACH} accepted and {FEWEST_OF_EACH} rejected "
        f"comments, or {FEWEST_GREY} accepted ones in the grey zone (neutral scores them {GREY_FROM} or "
        f"more, and they are not obvious). Your {accepted:,} accepted comments give {grey}."
    )
    if grey:
        message += f" At this rate you need about {accepted * FEWEST_GREY // grey + 1:,}."
    return message
