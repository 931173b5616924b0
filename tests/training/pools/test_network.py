from training.corpora.post import Post
from training.pools.network import SEEDS, find_networks

LEFT, RIGHT = sorted(SEEDS["left"]), sorted(SEEDS["right"])


def retweets(**authors_by_account):
    return [
        Post("Geteilt", "tweets", account=account, retweet_of=author)
        for account, authors in authors_by_account.items()
        for author in authors
    ]


def test_a_retweeter_shares_four_different_seeds_of_one_side():
    timelines = retweets(four=LEFT[:4], three=LEFT[:3] * 2, other=RIGHT, both=LEFT + RIGHT)
    networks = find_networks(timelines)
    assert (networks["left"].retweeters, networks["right"].retweeters) == ({"four"}, {"other"})


def test_a_contributor_is_shared_by_enough_retweeters_of_one_side():
    forty = retweets(**{f"left{number}": LEFT[:4] for number in range(40)})
    more = retweets(
        left0=["three", "two", "two", "agency", "right0"],
        left1=["three", "two", "agency", "right0"],
        left2=["three", "agency", "right0"],
        right0=[*RIGHT, "agency"],
    )
    networks = find_networks(forty + more)
    assert networks["left"].contributors == {"three", *LEFT[:4]}
    assert networks["right"].accounts == {"right0", *RIGHT}


def test_only_what_the_network_wrote_itself_is_its_speech():
    own = [
        Post(text, "tweets", account=account)
        for account, text in [("a", "Eins"), ("b", "Zwei"), ("a", ""), ("c", "Fremd")]
    ]
    timelines = retweets(a=[*LEFT, "b"]) + own
    assert find_networks(timelines)["left"].own_posts(timelines) == own[:2]
