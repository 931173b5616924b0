"""The stages from the corpora to the three pools."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from rich.progress import track

from app.filters import paper
from app.text import display, language, markup, sentences, spelling, words
from training.corpora.archive import CorpusError
from training.corpora.library import GERMEVAL, Corpora
from training.corpora.post import Post, match_key
from training.pools import network, pool, raw, topics, tweet
from training.pools.pool import POOL_MULTIPLE, Pool
from training.pools.raw import RawData, Side, collect_raw_data
from training.pools.topics import NO_TOPIC, TopicModel, cross_validated_npmi
from training.pools.tweet import STOP_WORDS, Tweet, read_tweet
from training.workspace import console, fingerprint

TIMELINES = "bundestag-tweets"
TOPIC_COUNTS = (5, 10, 15, 20, 30)


@dataclass(frozen=True)
class Pools:
    by_side: dict[Side, Pool]
    raw: dict[Side, RawData]
    npmi: dict[int, float]
    """By the number of topics."""
    keywords: list[list[str]]
    harmless: int
    """The GermEval tweets that they were matched to."""


def build_pools(
    corpora: Corpora, germeval: Sequence[Post], topic_counts: Sequence[int] = TOPIC_COUNTS
) -> Pools:
    """Pools in the mix of topics that the harmless posts among `germeval` have."""
    workspace = corpora.workspace
    harmless = [read_tweet(post.text) for post in germeval if not post.labels["offensive"]]
    if not harmless:
        raise CorpusError(f"The pools need {' or '.join(GERMEVAL)}.")
    raw_data, raw_key = _raw_data(corpora)

    topics_key = fingerprint(harmless, topics)
    npmi = {
        count: workspace.stage(f"topics-{count}", partial(cross_validated_npmi, harmless, count), topics_key)
        for count in track(topic_counts, "Choosing the number of topics", console=console, transient=True)
    }
    best = max(npmi, key=npmi.__getitem__)

    def match() -> tuple[dict[Side, Pool], list[list[str]]]:
        model = TopicModel.fit(harmless, best)
        return _match_topics(model, harmless, raw_data), model.keywords

    by_side, keywords = workspace.stage(
        "pools", match, raw_key, topics_key, best, pool, sys.modules[__name__]
    )
    for side, matched in by_side.items():
        console.log(f"The {side} pool has {matched.sizes.sum():,} tweets, {matched.reach:,} in the exact mix")
    return Pools(by_side, raw_data, npmi, keywords, len(harmless))


def _raw_data(corpora: Corpora) -> tuple[dict[Side, RawData], str]:
    """The sides' tweets, and a key that changes whenever they may."""
    timelines = corpora.load(TIMELINES)
    if not timelines:
        raise CorpusError(f"The pools need {TIMELINES}.")
    barred = corpora.held_out_keys | {match_key(post.text) for post in corpora.load(*GERMEVAL)}
    readers = (words, display, markup, sentences, spelling, language, paper, tweet, network, raw)
    key = fingerprint(timelines, sorted(barred), sorted(STOP_WORDS), *readers)
    return corpora.workspace.stage("raw-pools", partial(collect_raw_data, timelines, barred), key), key


def _match_topics(
    model: TopicModel, harmless: Sequence[Tweet], raw_data: dict[Side, RawData]
) -> dict[Side, Pool]:
    assigned, _ = model.assign(harmless)
    counts = np.bincount(assigned[assigned != NO_TOPIC], minlength=len(model.keywords))
    shares = counts / counts.sum()
    keywords = {keyword for topic in model.keywords for keyword in topic}
    pools = {}
    for side, data in track(raw_data.items(), "Matching topics", console=console, transient=True):
        # The paper finds its neutral tweets by the topics' keywords.
        tweets = [tweet for tweet in data.tweets if side != "neutral" or keywords.intersection(tweet.terms)]
        if not tweets:
            raise CorpusError(f"{TIMELINES} has no tweets for the {side} pool.")
        tokens = [tweet.tokens for tweet in tweets]
        pools[side] = Pool.select(side, tokens, *model.assign(tweets), shares, POOL_MULTIPLE * len(harmless))
    return pools
