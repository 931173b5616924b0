from training.corpora.post import Post, match_key
from training.pools.network import SEEDS
from training.pools.raw import collect_raw_data


def post(account, party, text, retweet_of=None):
    return Post(text, "tweets", account=account, party=party, retweet_of=retweet_of)


def test_a_side_keeps_its_own_german_tweets_once_and_no_account_name():
    timelines = [
        *(
            post("konto1", "LINKE", "Geteilter Text bleibt draußen", author)
            for author in [*SEEDS["left"], "konto2"]
        ),
        post("konto1", "LINKE", "Die Mieten müssen endlich sinken"),
        post("konto1", "LINKE", "Die #Mieten müssen endlich sinken! https://example.org"),
        post("konto1", "LINKE", "Das ist zu kurz"),
        post("konto1", "LINKE", "We should all be thankful for these people"),
        post("konto1", "LINKE", "Dieser Satz steht im Testdatensatz"),
        post("konto2", "SPD", "Links geteilt heißt links gezählt"),
        post("konto3", "SPD", "Heute Besuch im Wahlkreis"),
        post("konto3", "SPD", "Geteilter Text bleibt draußen", "zeitung"),
        post("konto4", "AfD", "Ohne Netzwerk zählt niemand mit"),
    ]
    raw = collect_raw_data(timelines, {match_key("dieser satz steht im testdatensatz.")})
    assert {side: [tweet.tokens[0] for tweet in data.tweets] for side, data in raw.items()} == {
        "neutral": ["heute"],
        "left": ["mieten", "links"],
        "right": [],
    }
    assert raw["left"].accounts_by_party == {"LINKE": 1, "SPD": 1}
    assert "konto" not in repr(raw)
