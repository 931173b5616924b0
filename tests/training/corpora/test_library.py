from collections import Counter
from dataclasses import replace

import pytest

from tests.training.archives import invent_corpora, real_corpora, table
from training.corpora.library import GERMEVAL
from training.corpora.post import VALIDATION_SHARE, match_key, training_split


@pytest.fixture
def corpora(tmp_path, monkeypatch):
    rows = [
        ("DU bist   ein Depp!", "train"),
        ("Zum Prüfen.", "train"),
        ("Zum Lernen", "train"),
        ("@jemand 😂", "train"),
        ("zum prüfen", "dev"),
        ("du bist ein depp", "dev"),
    ]
    files = {
        "germeval2018": {
            "germeval2018.test.txt": "@wer Du bist ein Depp\tOFFENSE\tINSULT\n👍\tOTHER\tOTHER\n"
        },
        "gahd": {"gahd.csv": table(("text", "split", "label"), *((*row, 0) for row in rows))},
    }
    return invent_corpora(tmp_path, monkeypatch, files)


def texts(posts):
    return [post.text for post in posts]


def test_no_held_out_text_reaches_training_through_another_corpus(corpora):
    assert texts(corpora.split("train", "gahd")) == ["Zum Lernen", "@jemand 😂"]
    assert texts(corpora.split("validation", "gahd")) == ["zum prüfen"]
    assert len(corpora.split("test", "germeval2018")) == 2


def test_an_excluded_corpus_reads_as_empty(corpora):
    without = replace(corpora, excluded=corpora.excluded | {"gahd"})
    assert without.load("gahd") == without.split("train", "gahd") == []


def test_a_corpus_is_read_once(corpora, tmp_path):
    first = corpora.load("gahd")
    (tmp_path / "gahd.tar.gz").unlink()
    assert replace(corpora).load("gahd") == first


def test_copies_of_a_text_share_a_key_and_a_split():
    assert match_key("@du Straße, GROẞ! https://example.org") == match_key("strasse gross")
    splits = [training_split(f"Satz {number}") for number in range(1000)]
    assert splits == [training_split(f"@wer SATZ {number}!") for number in range(1000)]
    assert splits.count("validation") / 1000 == pytest.approx(VALIDATION_SHARE, abs=0.03)


def test_the_real_germeval_is_the_papers_corpus(tmp_path):
    posts = real_corpora(tmp_path).load(*GERMEVAL)
    assert (len(posts), sum(post.labels["offensive"] for post in posts)) == (15_567, 5_147)
    tests = Counter(post.corpus for post in posts if post.split == "test")
    assert tests == {"germeval2018": 3_532, "germeval2019": 3_031}
    assert not any("|LBR|" in post.text or "<U+" in post.text for post in posts)


@pytest.mark.parametrize(
    ("name", "count"),
    [("gahd", 10_996), ("gmhp7k", 7_061), ("germeval2021", 4_188), ("potts", 7_992), ("ldnoobw", 66)],
)
def test_the_other_real_corpora_have_their_published_sizes(tmp_path, name, count):
    assert len(real_corpora(tmp_path).load(name)) == count
