import numpy as np
import pytest

from tests.training.parliament import ONLY_IN_TEST_FILE, invent_parliament
from training.corpora.post import match_key
from training.labels import OUTPUTS
from training.transfer import texts
from training.transfer.clauses import clauses
from training.transfer.grades import Grade, Grades
from training.transfer.lessons import Lessons
from training.transfer.scores import TUTOR
from training.transfer.texts import clause_posts, real_posts, tutors_texts, voiced_posts
from training.transfer.voices import Voices, validation_texts


@pytest.fixture
def corpora(tmp_path, monkeypatch):
    return invent_parliament(tmp_path, monkeypatch)


def test_no_held_out_text_is_scored_for_transfer(corpora):
    real = [post.text for post in real_posts(corpora, Grades())]
    targets = np.outer(["Trottel" in text for text in real], np.ones(len(OUTPUTS)))
    lessons = Lessons(real, targets)
    varied = tutors_texts(corpora, lessons, lessons.select([]), lessons.select([]))[TUTOR]
    assert "Trottel" in varied
    assert len(varied) > len(real)
    assert not any(ONLY_IN_TEST_FILE in text for text in real + varied)
    validation = {match_key(post.text) for post in corpora.split("validation", "germeval2018")}
    assert validation.isdisjoint(map(match_key, real + varied))


def test_no_voice_that_tunes_or_measures_a_brand_is_taught(corpora, monkeypatch):
    monkeypatch.setattr(Voices, "votes", lambda *_: "LLP")
    taught = {post.text for post in voiced_posts(corpora, Voices())}
    tuning = validation_texts(corpora, Voices())["L"]
    assert len(taught) > len(tuning) > 0
    assert taught.isdisjoint(tuning)
    assert not any(ONLY_IN_TEST_FILE in text for text in taught)


@pytest.mark.parametrize("split", ["train", "validation", "test"])
def test_only_the_training_accounts_voices_are_taught(corpora, monkeypatch, split):
    monkeypatch.setattr(Voices, "votes", lambda *_: "LLP")
    monkeypatch.setattr(texts, "account_split", lambda _: split)
    sources = {post.corpus for post in voiced_posts(corpora, Voices())}
    assert ("bundestag-tweets" in sources) == (split == "train")


def test_a_clause_is_taught_with_its_votes_and_grade_unless_its_text_tunes_a_brand(corpora, monkeypatch):
    monkeypatch.setattr(Voices, "votes", lambda *_: "RRP")
    monkeypatch.setattr(Grades, "get", lambda *_: Grade(3, hate=False, threat=False))
    voices = Voices()
    whole = [f"Am Tag {day} sagt er dies, und am Tag {day} sagt sie das" for day in range(50)]
    taught = list(filter(voices.taught, whole))

    posts = clause_posts(corpora, whole, voices, Grades())

    assert 0 < len(taught) < len(whole)
    assert [post.text for post in posts] == [clause for text in taught for clause in clauses(text)]
    shares = [posts[0].labels[label] for label in ("right", "political", "left", "offensive")]
    assert shares == pytest.approx([2 / 3, 1 / 3, 0, 1 / 3])
