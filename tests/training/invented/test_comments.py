from collections import Counter, defaultdict

import pytest

from training.corpora.post import match_key
from training.invented import comments
from training.invented.comments import invented_comments, invented_debates


@pytest.fixture(scope="module")
def verdicts():
    found = defaultdict(set)
    for post in invented_comments():
        found[match_key(post.text)].add(post.labels["offensive"] >= 0.5)
    return found


def test_comments_are_many_and_mostly_harmless(verdicts):
    assert len(verdicts) > 10_000
    assert 0.5 < sum(found == {False} for found in verdicts.values()) / len(verdicts) < 0.75


def test_no_wording_is_both_harmless_and_offensive(verdicts):
    assert [key for key, found in verdicts.items() if len(found) > 1] == []


def test_a_comment_that_the_filters_are_tested_on_is_left_out(monkeypatch):
    first, *others = invented_comments()
    monkeypatch.setattr(comments, "case_texts", lambda: [first.text.upper()])
    kept = {post.text for post in invented_comments()}
    assert first.text not in kept
    assert kept >= {post.text for post in others}


@pytest.mark.parametrize("invented", [invented_comments, invented_debates])
def test_both_sides_have_as_many_comments_of_each_verdict(invented):
    posts = invented()
    left, right = (
        Counter(post.labels["offensive"] for post in posts if post.labels.get(side))
        for side in ("left", "right")
    )
    assert left == right
    assert left.total() > 1000
