"""A side's tweets in GermEval's mix of topics (the paper's section 3.3)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from training.corpora.archive import CorpusError
from training.pools.tweet import Tokens

# The size that a pool aims for, as a multiple of GermEval's harmless tweets.
POOL_MULTIPLE = 5


@dataclass(frozen=True)
class Pool:
    """No tweet is in it twice, so a topic that the side seldom writes about stays short."""

    name: str
    by_topic: list[list[Tokens]]
    shares: NDArray[np.float64]
    """Of each topic among GermEval's harmless tweets."""

    @classmethod
    def select(
        cls,
        name: str,
        tweets: Sequence[Tokens],
        topics: NDArray[np.intp],
        probabilities: NDArray[np.float64],
        shares: NDArray[np.float64],
        size: int,
    ) -> "Pool":
        """Fill each topic's share of `size`, as far as its tweets reach, with the most probable first."""
        ranked = np.argsort(-probabilities, kind="stable")
        by_topic = [
            [tweets[index] for index in ranked[topics[ranked] == topic][: round(share * size)]]
            for topic, share in enumerate(shares)
        ]
        return cls(name, by_topic, shares)

    @property
    def sizes(self) -> NDArray[np.intp]:
        return np.array([len(tweets) for tweets in self.by_topic])

    @property
    def reach(self) -> int:
        """The largest draw that no topic is too short for."""
        wanted = self.shares > 0
        return round(float(np.min(self.sizes[wanted] / self.shares[wanted])))

    def quotas(self, size: int) -> NDArray[np.intp]:
        """How many tweets of a draw come from each topic. Beyond `reach`, the others fill in pro rata."""
        if size > self.sizes.sum():
            raise CorpusError(
                f"The {self.name} pool has {self.sizes.sum():,} tweets, and {size:,} are needed. "
                "No tweet is repeated to fill it."
            )
        # Sainte-Laguë's method: a topic's next seat is due in inverse proportion to its share.
        topics = np.repeat(np.arange(len(self.sizes)), self.sizes)
        seats = np.concatenate([np.arange(count) for count in self.sizes])
        due = np.argsort((seats + 0.5) / self.shares[topics], kind="stable")
        return np.bincount(topics[due[:size]], minlength=len(self.sizes))

    def draw(self, size: int, rng: np.random.Generator) -> list[Tokens]:
        return [
            tweets[index]
            for tweets, quota in zip(self.by_topic, self.quotas(size), strict=True)
            for index in rng.permutation(len(tweets))[:quota]
        ]

    def mismatch(self, size: int) -> float:
        """The share of a draw that fills in for a short topic."""
        return float(np.abs(self.quotas(size) / size - self.shares).sum() / 2)

    def overlap(self, size: int) -> float:
        """The share of its tweets that a draw is expected to have in common with another."""
        return float(np.sum(self.quotas(size) ** 2 / np.maximum(self.sizes, 1)) / size)
