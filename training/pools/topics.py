"""The topic model that keeps the pools comparable with GermEval (the paper's section 3.1)."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from sklearn.decomposition import LatentDirichletAllocation
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.model_selection import KFold

from training.corpora.archive import CorpusError
from training.pools.tweet import Tweet

MIN_TERM_COUNT = 5
MIN_DOCUMENT_TERMS = 5
KEYWORDS = 10
FOLDS = 5
PASSES = 10
SEED = 0
NO_TOPIC = -1


@dataclass(frozen=True)
class TopicModel:
    terms: list[str]
    lda: LatentDirichletAllocation

    @classmethod
    def fit(cls, tweets: Sequence[Tweet], topics: int) -> "TopicModel":
        counts = Counter(term for tweet in tweets for term in tweet.terms)
        terms = sorted(term for term, count in counts.items() if count >= MIN_TERM_COUNT)
        known = frozenset(terms)
        documents = [[term for term in document if term in known] for document in pool_by_hashtag(tweets)]
        documents = [document for document in documents if len(document) >= MIN_DOCUMENT_TERMS]
        if not documents:
            raise CorpusError(f"{len(tweets)} harmless GermEval tweets are too few for a topic model.")
        lda = LatentDirichletAllocation(topics, max_iter=PASSES, random_state=SEED)
        return cls(terms, lda.fit(_count(documents, terms)))

    @property
    def keywords(self) -> list[list[str]]:
        """Each topic's most probable terms."""
        return [[self.terms[index] for index in np.argsort(-row)[:KEYWORDS]] for row in self.lda.components_]

    def assign(self, tweets: Sequence[Tweet]) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
        """Each tweet's most probable topic, or NO_TOPIC if it has no known term, and that probability."""
        counts = _count([tweet.terms for tweet in tweets], self.terms)
        probabilities = self.lda.transform(counts)
        topics = np.where(counts.getnnz(axis=1), probabilities.argmax(axis=1), NO_TOPIC)
        return topics, probabilities.max(axis=1)


def pool_by_hashtag(tweets: Sequence[Tweet]) -> list[list[str]]:
    """One document for each hashtag, since LDA needs long ones. A tweet without any stands alone."""
    documents: defaultdict[str | int, list[str]] = defaultdict(list)
    for index, tweet in enumerate(tweets):
        for key in tweet.hashtags or (index,):
            documents[key] += tweet.terms
    return list(documents.values())


def cross_validated_npmi(tweets: Sequence[Tweet], topics: int) -> float:
    """How well the keywords of so many topics go together in tweets that the model has not seen."""
    coherences = []
    for seen, unseen in KFold(FOLDS, shuffle=True, random_state=SEED).split(range(len(tweets))):
        model = TopicModel.fit([tweets[index] for index in seen], topics)
        reference = [tweets[index].terms for index in unseen]
        coherences += [npmi(keywords, reference) for keywords in model.keywords]
    return float(np.mean(coherences))


def npmi(keywords: Sequence[str], documents: Sequence[Sequence[str]]) -> float:
    """The mean normalised pointwise mutual information over all pairs of keywords."""
    present = _count(documents, keywords).sign()
    together = (present.T @ present).toarray() / len(documents)
    first, second = np.triu_indices(len(keywords), 1)
    joint, by_chance = together[first, second], together[first, first] * together[second, second]
    # In so few short texts most pairs never meet. That is a lack of evidence, so they count 0 and not -1.
    met = (joint > 0) & (joint < 1)
    return float(np.sum(np.log(joint[met] / by_chance[met]) / -np.log(joint[met])) / len(joint))


def _count(documents: Sequence[Sequence[str]], terms: Sequence[str]) -> csr_matrix:
    return CountVectorizer(analyzer=list, vocabulary=terms).transform(documents)
