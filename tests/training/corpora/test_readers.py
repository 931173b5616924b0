import json

import pytest

from tests.training.archives import invent_corpora, table
from training.corpora.sources import SOURCES


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Reads a corpus whose files, in the order that its source lists them, have these contents."""

    def read(name, *contents):
        files = dict(zip(SOURCES[name].files, contents, strict=False))
        return invent_corpora(tmp_path, monkeypatch, {name: files}).load(name)

    return read


def positive(post):
    return {label for label, value in post.labels.items() if value}


@pytest.mark.parametrize("name", ["germeval2018", "germeval2019"])
def test_germeval_has_bare_quotes_line_breaks_and_spelled_emoji(read, name):
    training = '\ufeff"Na toll|LBR|du Depp <U+0001F602>\tOFFENSE\tINSULT\r\nZeile\u2028zwei\tOTHER\tOTHER\r\n'
    posts = {post.text: post for post in read(name, training, "Alle raus\tOFFENSE\tABUSE\n")}
    assert {text: positive(post) for text, post in posts.items()} == {
        '"Na toll\ndu Depp 😂': {"offensive", "insult"},
        "Zeile\u2028zwei": set(),
        "Alle raus": {"offensive", "abuse"},
    }
    assert [text for text, post in posts.items() if post.split == "test"] == ["Alle raus"]


def test_germeval2021_is_never_trained_on(read):
    header = ("comment_id", "comment_text", "Sub1_Toxic", "Sub2_Engaging", "Sub3_FactClaiming")
    posts = read(
        "germeval2021", table(header, (1, 'Ja, "klar"\nLügner', 1, 0, 0)), table(header, (2, "Gut", 0, 1, 1))
    )
    assert {(post.text, post.split, post.labels["toxic"]) for post in posts} == {
        ('Ja, "klar"\nLügner', "validation", True),
        ("Gut", "test", False),
    }


def test_gahd_says_nothing_about_offence(read):
    rows = [
        ("a", "Eins", 1, "R1", "train", ""),
        ("b", "Zwei", 0, "R2", "dev", ""),
        ("c", "Drei", 0, "R3", "test", "a"),
    ]
    posts = read("gahd", table(("gahd_id", "text", "label", "round", "split", "contrastive_gahd_id"), *rows))
    assert [(post.split, post.labels) for post in posts] == [
        ("train", {"hate": True}),
        ("validation", {"hate": False}),
        ("test", {"hate": False}),
    ]


def test_gmhp7k_has_two_labels_and_one_split(read):
    header = ("tweet_id", "review_text", "hs", "m_hs", "split_hs", "split_m_hs")
    [post] = read("gmhp7k", table(header, (1, "Eins", 1, 0, "val", "train")))
    assert (post.split, post.labels) == ("validation", {"hostile": True, "misogyny": False})


def test_harmful_content_merges_its_years_and_keeps_a_threat_from_either(read):
    first = [("id", "description", "VIO"), (1, "[@IND] Pass auf; du???", "TRUE"), (2, "Guten Tag", "FALSE")]
    second = [
        ("id", "description", "vio"),
        (1, "Pass auf, du", "nothing"),
        (3, "Gleich knallt es", "prospensity"),
    ]
    posts = read("harmful-content", table(*first, delimiter=";"), table(*second, delimiter=";"))
    assert {post.text: post.labels["threat"] for post in posts} == {
        "Pass auf, du": True,
        "Guten Tag": False,
        "Gleich knallt es": True,
    }


def test_harmful_content_spells_mentions_and_lost_emoji_like_the_others(read):
    [post] = read("harmful-content", "id;description;VIO\n1;[@IND]Hallo????;FALSE\n")
    assert post.text == "@IND Hallo?"


def test_public_tweets_keep_each_german_text_once_and_nothing_of_its_author(read):
    def line(tweet, language):
        return (
            json.dumps({"tweet": tweet, "language": language, "username": "privat"}, ensure_ascii=False)
            + "\n"
        )

    posts = read(
        "public-tweets", line("Guten\u2028Tag", "de") + line("Hello", "en"), line("Guten\u2028Tag", "de")
    )
    assert [post.text for post in posts] == ["Guten\u2028Tag"]
    assert "privat" not in repr(posts)


def test_potts_is_xml(read):
    xml = '<?xml version="1.0"?><corpus><subcorpus><tweet id="1">Tee &amp; Kekse</tweet></subcorpus></corpus>'
    assert [(post.text, post.split) for post in read("potts", xml)] == [("Tee & Kekse", "unlabelled")]


def test_the_word_list_has_an_entry_a_line(read):
    assert [post.text for post in read("ldnoobw", "mist\nblöde kuh\n")] == ["mist", "blöde kuh"]
