"""Each side's tweets before their topics are matched (the paper's section 3.2)."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from typing import Literal

from app.text.language import is_german
from training.corpora.post import Post, match_key
from training.pools.network import Wing, find_networks
from training.pools.tweet import Tokens, Tweet, read_tweet

Side = Literal["neutral", "left", "right"]
SIDES: tuple[Side, ...] = ("neutral", "left", "right")

# The paper samples all of Twitter for its neutral side. Members' tweets differ from the public's more than
# from each other's, so a fair baseline for two sides made of members has to be made of members too.
CENTRE_PARTIES = ("CDU", "CSU", "FDP", "SPD")
MIN_TOKENS = 3


@dataclass(frozen=True)
class NetworkSize:
    retweeters: int
    contributors: int


@dataclass(frozen=True)
class RawData:
    """It keeps counts of accounts and never their names."""

    tweets: list[Tweet]
    accounts_by_party: dict[str, int]
    """Those with a timeline in the corpus."""
    network: NetworkSize | None = None


def collect_raw_data(timelines: Sequence[Post], barred_keys: Set[str]) -> dict[Side, RawData]:
    """Own German tweets, each once, without those whose `match_key` is barred."""
    networks = find_networks(timelines)
    partisans = networks["left"].accounts | networks["right"].accounts
    seen: set[Tokens] = set()

    def clean(posts: Iterable[Post], network: NetworkSize | None = None) -> RawData:
        tweets = []
        parties: dict[str | None, str] = {}
        for post in posts:
            tweet = read_tweet(post.text)
            if len(tweet.tokens) < MIN_TOKENS or tweet.tokens in seen:
                continue
            if is_german(post.text) and match_key(post.text) not in barred_keys:
                seen.add(tweet.tokens)
                tweets.append(tweet)
                parties[post.account] = post.party or "unknown"
        return RawData(tweets, dict(Counter(parties.values()).most_common()), network)

    def partisan(wing: Wing) -> RawData:
        network = networks[wing]
        size = NetworkSize(len(network.retweeters), len(network.contributors))
        return clean(network.own_posts(timelines), size)

    centrist = (
        post
        for post in timelines
        if post.party in CENTRE_PARTIES and post.account not in partisans and not post.retweet_of
    )
    return {"neutral": clean(centrist), "left": partisan("left"), "right": partisan("right")}
