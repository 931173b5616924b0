"""Corpora whose labels stand in for a team's decisions."""

import random
from collections.abc import Sequence

from app.learning.training.decided import Decided, distinct
from training.corpora.library import Corpora
from training.corpora.post import Post, Split


def toxic(corpora: Corpora, split: Split) -> list[Decided]:
    """GermEval 2021, in the order of its threads. `neutral` has seen none of it."""
    return distinct(
        Decided(post.text, bool(post.labels["toxic"])) for post in corpora.split(split, "germeval2021")
    )


def misogyny(corpora: Corpora) -> list[Decided]:
    """`neutral` has learned from most of these texts and this label."""
    posts = corpora.split("train", "gmhp7k") + corpora.split("validation", "gmhp7k")
    return distinct(Decided(post.text, bool(post.labels["misogyny"])) for post in posts)


def tweets(corpora: Corpora) -> list[Post]:
    own = [post for post in corpora.split("unlabelled", "bundestag-tweets") if not post.retweet_of]
    random.Random(0).shuffle(own)
    return own


def one_party(posts: Sequence[Post], count: int) -> list[Decided]:
    """A line that has little to do with offence: whatever members of the AfD wrote is rejected."""
    return distinct(Decided(post.text, post.party == "AfD") for post in posts[: 2 * count])[:count]


def thinned(decided: Sequence[Decided], rejected_share: float) -> list[Decided]:
    """With rejections left out at random, until they are about that share."""
    rejections, rng = sum(decision.rejected for decision in decided), random.Random(0)
    kept = rejected_share / (1 - rejected_share) * (len(decided) - rejections) / rejections
    return [decision for decision in decided if not decision.rejected or rng.random() < kept]
