"""Whose tweets stand for left and right, and which accounts are held out."""

from training.corpora.library import Corpora
from training.corpora.post import Post, Side, Split, stable_fraction

PARTY_OF_SIDE: dict[Side, str] = {"left": "LINKE", "right": "AfD"}
SHORTEST_TWEET = 25


def account_split(account: str) -> Split:
    fraction = stable_fraction(account)
    return "test" if fraction < 0.2 else "validation" if fraction < 0.35 else "train"


def members_tweets(corpora: Corpora, split: Split) -> list[Post]:
    """The tweets that the accounts of a split wrote themselves."""
    return [
        post
        for post in corpora.split("unlabelled", "bundestag-tweets")
        if post.account
        and not post.retweet_of
        and len(post.text) >= SHORTEST_TWEET
        and account_split(post.account) == split
    ]


def side_texts(corpora: Corpora, side: Side, split: Split) -> list[str]:
    posts = members_tweets(corpora, split)
    return list(dict.fromkeys(post.text for post in posts if post.party == PARTY_OF_SIDE[side]))
