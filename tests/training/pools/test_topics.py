import math

import pytest

from training.corpora.archive import CorpusError
from training.pools.topics import NO_TOPIC, TopicModel, npmi, pool_by_hashtag
from training.pools.tweet import read_tweet


def test_a_party_in_a_mention_counts_for_topics_but_not_for_the_classifier():
    tweet = read_tweet("@SPD_Ortsverein @privat Die Flüchtlinge und Covid19")
    assert tweet.terms == ("spd", "flüchtling")
    assert tweet.tokens == ("flüchtlinge", "covid19")


def test_tweets_that_share_a_hashtag_become_one_document():
    tweets = map(read_tweet, ["Regen #Wetter", "Sonne #wetter #Urlaub #Wetter", "Allein", "Einsam"])
    assert pool_by_hashtag(list(tweets)) == [
        ["regen", "wetter", "sonne", "wetter", "urlaub", "wetter"],
        ["sonne", "wetter", "urlaub", "wetter"],
        ["allein"],
        ["einsam"],
    ]


@pytest.mark.parametrize(
    ("documents", "expected"),
    [
        (["aab", "c"], 1),
        (["ab", "a", "b", "c"], 0),
        (["ab", "a", "c", "c"], math.log(2) / math.log(4)),
        (["a", "b"], 0),
    ],
    ids=["always together", "independent", "in between", "never seen together"],
)
def test_npmi(documents, expected):
    assert npmi(["a", "b"], documents) == pytest.approx(expected)


def test_the_model_tells_topics_apart_and_leaves_out_rare_terms():
    texts = ["Rente Lohn Arbeit Steuer Miete", "Wald Klima Regen Sonne Wasser"] * 10 + ["Selten"] * 4
    model = TopicModel.fit([read_tweet(text) for text in texts], 2)
    (pension, wage, forest, rare), _ = model.assign(
        [read_tweet(text) for text in ["Rente", "Lohn", "Wald", "Selten"]]
    )
    assert pension == wage != forest
    assert rare == NO_TOPIC
    assert set(model.keywords[forest][:5]) == {"wald", "klima", "regen", "sonne", "wasser"}


def test_too_little_text_is_refused():
    with pytest.raises(CorpusError, match="too few"):
        TopicModel.fit([read_tweet("Rente Lohn")] * 10, 2)
