from collections import defaultdict

import pytest

from training.corpora.post import match_key
from training.evaluate.probes.cases import case_texts
from training.invented.comments import invented_comments


@pytest.fixture(scope="module")
def verdicts():
    found = defaultdict(set)
    for post in invented_comments():
        found[match_key(post.text)].add(post.labels["offensive"])
    return found


def test_comments_are_many_and_mostly_harmless(verdicts):
    assert len(verdicts) > 10_000
    assert 0.5 < sum(found == {False} for found in verdicts.values()) / len(verdicts) < 0.7


def test_no_wording_is_both_harmless_and_offensive(verdicts):
    assert [key for key, found in verdicts.items() if len(found) > 1] == []


def test_no_case_that_the_filters_are_tested_on_is_among_them(verdicts):
    assert verdicts.keys().isdisjoint(map(match_key, case_texts()))
