"""Who belongs to a side, judged by retweets (the paper's section 3.2)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from training.corpora.post import Post

Wing = Literal["left", "right"]

# Each side's party, parliamentary group, leading politicians, a youth or regional branch, and newspapers.
SEEDS: Mapping[Wing, frozenset[str]] = {
    "left": frozenset({
        "dielinke", "linksfraktion", "katjakipping", "swagenknecht", "linksjugend", "ndaktuell", "jungewelt",
    }),
    "right": frozenset({
        "afd", "afdimbundestag", "joerg_meuthen", "alice_weidel", "bjoernhoecke", "afdberlin",
        "junge_freiheit",
    }),
}  # fmt: skip
MIN_SEEDS_RETWEETED = 4
MIN_RETWEETER_SHARE = 0.075


@dataclass(frozen=True)
class Network:
    retweeters: frozenset[str]
    """They retweeted most of the seeds."""
    contributors: frozenset[str]
    """The other accounts that enough of the retweeters retweeted. Few have a timeline in the corpus."""

    @property
    def accounts(self) -> frozenset[str]:
        return self.retweeters | self.contributors

    def own_posts(self, timelines: Iterable[Post]) -> list[Post]:
        """What the network's accounts wrote themselves."""
        accounts = self.accounts
        return [post for post in timelines if post.account in accounts and post.text and not post.retweet_of]


def find_networks(timelines: Iterable[Post]) -> dict[Wing, Network]:
    """Both sides' networks. An account that qualifies for both belongs to neither."""
    retweeted: defaultdict[str, set[str]] = defaultdict(set)
    for post in timelines:
        if post.account and post.retweet_of:
            retweeted[post.account].add(post.retweet_of)

    def retweeters_of(seeds: frozenset[str]) -> frozenset[str]:
        return frozenset(
            account for account, authors in retweeted.items() if len(authors & seeds) >= MIN_SEEDS_RETWEETED
        )

    def retweeted_by(retweeters: frozenset[str]) -> frozenset[str]:
        counts = Counter(author for account in retweeters for author in retweeted[account])
        return frozenset(
            author for author, count in counts.items() if count >= MIN_RETWEETER_SHARE * len(retweeters)
        )

    candidates = {wing: retweeters_of(seeds) for wing, seeds in SEEDS.items()}
    torn = candidates["left"] & candidates["right"]
    retweeters = {wing: accounts - torn for wing, accounts in candidates.items()}
    reached = {wing: accounts | retweeted_by(accounts) for wing, accounts in retweeters.items()}
    excluded = torn | (reached["left"] & reached["right"]) | retweeters["left"] | retweeters["right"]
    return {wing: Network(retweeters[wing], reached[wing] - excluded) for wing in SEEDS}
