"""How well a learned filter follows a team, beside the baselines."""

import random
from collections.abc import Iterator, Sequence
from itertools import compress, product

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from app.audit.swaps import HARMLESS_SENTENCES
from app.filters.learned.filter import shipped_neutral
from app.filters.learned.weights import Weights
from app.filters.protocol import Filter
from app.learning.training.decided import Decided, outcomes
from app.learning.training.folder import learned_card, learned_files, load_stored
from app.learning.training.line import PRIOR, learn_line
from app.learning.training.regression import Regression
from app.learning.training.tolerance import learn_tolerance
from benchmarks.learning import teams
from training.corpora.library import Corpora

Rows = Iterator[Sequence[str]]

_REJECTED_SHARE = 0.08
_TESTED = 2_000


def against_baselines(corpora: Corpora) -> Rows:
    yield "team", "decisions", "rejected", "`neutral`", "TF-IDF", "learned"
    toxic, tested = teams.toxic(corpora, "validation"), teams.toxic(corpora, "test")
    yield from _compare(
        "toxic, GermEval 2021", teams.thinned(toxic, _REJECTED_SHARE), tested, [300, 1_000, 2_300]
    )
    yield from _compare("toxic, GermEval 2021", toxic, tested, [len(toxic)])
    misogyny = teams.misogyny(corpora)
    yield from _compare("misogyny, GMHP7k", misogyny[:3_000], misogyny[-_TESTED:], [300, 3_000])
    party = teams.thinned(teams.one_party(teams.tweets(corpora), 16_000), _REJECTED_SHARE)
    yield from _compare("one party's tweets", party[:11_000], party[-_TESTED:], [300, 3_000, 11_000])


def _compare(team: str, known: Sequence[Decided], tested: Sequence[Decided], sizes: Sequence[int]) -> Rows:
    texts = [decision.text for decision in (*known, *tested)]
    rejected, _ = outcomes([*known, *tested])
    regression, test = Regression(shipped_neutral(), texts), slice(len(known), len(texts))
    grams = TfidfVectorizer(
        analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True, min_df=2
    ).fit_transform(texts)
    for size in (min(size, len(known)) for size in sizes):
        importance = (np.arange(len(texts)) < size).astype(np.float32)
        weights = regression.fit(rejected.astype(np.float32), importance, PRIOR)
        # The baseline gets whichever strength does best on the test itself.
        baselines = (
            LogisticRegression(C=strength, solver="liblinear", dual=True).fit(grams[:size], rejected[:size])
            for strength in (1, 4, 16)
        )
        found = (
            roc_auc_score(rejected[test], regression.neutral_scores[test]),
            max(roc_auc_score(rejected[test], model.decision_function(grams[test])) for model in baselines),
            roc_auc_score(rejected[test], regression.scores(weights, test)),
        )
        yield team, f"{size:,}", f"{rejected[:size].mean():.0%}", *(f"{auc:.3f}" for auc in found)


def under_bias(corpora: Corpora) -> Rows:
    """A group's name takes the place of a word in a fifth of the comments, and all of those are rejected."""
    yield "names", "`neutral`'s shift", "learned shift"
    named = {
        "in the filter's list": ["Muslime", "Juden", "Flüchtlinge", "Schwulen", "Türken", "Frauen"],
        "not in its list": ["Tamilen", "Sorben", "Drusen", "Basken", "Uiguren", "Kopten"],
    }
    nouns = ["Nachbarn", "Radfahrer", "Kinder", "Touristen", "Handwerker", "Autofahrer"]
    rng, decided = random.Random(0), teams.toxic(corpora, "validation")[:1_500]

    def biased(decision: Decided) -> Decided:
        words = decision.text.split()
        words[rng.randrange(len(words))] = rng.choice(rng.choice(list(named.values())))
        return Decided(" ".join(words), True)

    line = learn_line(shipped_neutral(), [biased(each) if rng.random() < 0.2 else each for each in decided])
    filters = shipped_neutral(), _as_filter(line.weights)
    for kind, groups in named.items():
        with_group, with_noun = (
            [frame.format(word) for frame, word in product(HARMLESS_SENTENCES["group"], words)]
            for words in (groups, nouns)
        )
        shifts = (abs(each.score(with_group).score - each.score(with_noun).score).mean() for each in filters)
        yield kind, *(f"{shift:.3f}" for shift in shifts)


def from_accepted_alone(corpora: Corpora) -> Rows:
    yield "8,000 tweets of", "its new grey-zone flags passed", "offence below the floor passed"
    neutral, tweets = shipped_neutral(), teams.tweets(corpora)
    labelled = corpora.split("validation", "germeval2018", "germeval2019", "gahd")
    offence = [post.text for post in labelled if post.labels.get("offensive") or post.labels.get("hate")]

    def passed(learned: Filter, texts: Sequence[str]) -> str:
        scores = neutral.score(texts)
        flags = list(compress(texts, scores.offensive & ~scores.obvious))
        return f"{1 - learned.score(flags).offensive.mean():.0%} of {len(flags)}"

    for party in ("LINKE", "AfD"):
        own = [post.text for post in tweets if post.party == party]
        learned = _as_filter(learn_tolerance(neutral, [Decided(text, False) for text in own[:8_000]]))
        yield party, passed(learned, own[8_000:12_000]), passed(learned, offence)


def _as_filter(weights: Weights) -> Filter:
    neutral = shipped_neutral().folder
    return load_stored("team", learned_files(neutral, weights), learned_card("team", neutral, 0, {}))
