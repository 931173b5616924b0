import random
import re
from collections import Counter, defaultdict

import pytest

from training.corpora.post import match_key
from training.invented.sentences import VERDICTS, Frame, Writer, invented_posts, read_frames
from training.invented.slots import inflect, read_fillers


@pytest.fixture(scope="module")
def posts():
    return invented_posts()


def test_posts_are_distinct_training_data_and_mostly_harmless(posts):
    assert 36_000 < len({post.text for post in posts}) == len(posts) < 80_000
    assert {(post.corpus, post.split) for post in posts} == {("invented", "train")}
    assert 0.55 < sum(not post.labels["offensive"] for post in posts) / len(posts) < 0.7


def test_the_seed_alone_decides(posts):
    assert invented_posts(0) == posts
    assert invented_posts(1) != posts


def test_no_template_syntax_is_left(posts):
    leftover = re.compile(r"[\[\]{}|~]|<>|[a-z]\+|  |^\s|\s$|\s,|^$")
    assert [post.text for post in posts if leftover.search(post.text)] == []


def test_frames_are_many_and_none_dominates(posts):
    frames = read_frames()
    assert len({re.sub(r"\{.*?\}", "{}", frame.pattern) for frame in frames}) >= 1500
    assert max(frame.cap for frame in frames) < len(posts) / 100


def test_every_verdict_and_slot_is_used():
    frames = read_frames()
    slots = {slot for frame in frames for slot in re.findall(r"\{(\w+)", frame.pattern)}
    assert slots | {"opener", "closer"} == set(read_fillers())
    assert {frame.verdict for frame in frames} == set(VERDICTS) - {"jibe", "scorn"}


def test_no_wording_is_both_harmless_and_offensive(posts):
    verdicts = defaultdict(set)
    for post in posts:
        if not re.search("[🖕🔪🔫🤮🤡💩]", post.text):  # The key drops emoji.
            verdicts[match_key(post.text)].add(post.labels["offensive"])
    assert [key for key, found in verdicts.items() if len(found) > 1] == []


def test_every_group_is_named_more_often_harmlessly_than_not(posts):
    words = Counter(
        (word, post.labels["offensive"]) for post in posts for word in re.findall(r"\w+", post.text.lower())
    )
    names = {forms[""].lower() for (forms,) in read_fillers()["group"] if forms[""].isalpha()}
    assert len(names) > 100
    assert [name for name in names if not words[name, False] > words[name, True] > 0] == []


def test_politicians_are_named_in_harmless_sentences_only():
    assert {frame.verdict for frame in read_frames() if "{politician" in frame.pattern} == {"harmless"}


def test_left_and_right_get_the_same_sentences():
    fillers = read_fillers()
    for slot in ("camp", "party", "leaning", "camp_insults", "politician"):
        assert {len(filler) for filler in fillers[slot]} == {2}

    texts = Writer(random.Random(0)).expand(Frame("Wer die {party} wählt, ist {insult.a}.", "insult", 30))
    unnamed = [re.sub(r"wer die .* wählt", "", text.lower()) for text in texts]
    assert unnamed[::2] == unnamed[1::2]
    assert all(left != right for left, right in zip(texts[::2], texts[1::2], strict=True))


@pytest.mark.parametrize(
    ("word", "gender", "form", "expected"),
    [
        ("jung~ Leute+", "plural", "", "junge Leute"),
        ("jung~ Leute+", "plural", "weak", "jungen Leute"),
        ("jung~ Leute+", "plural", "dative", "jungen Leuten"),
        ("Deutsch~", "masculine", "a", "ein Deutscher"),
        ("Deutsch~", "masculine", "the", "der Deutsche"),
        ("klug~ Frau", "feminine", "a", "eine kluge Frau"),
        ("klein~ Genie", "neuter", "this", "dieses kleine Genie"),
    ],
)
def test_fillers_inflect(word, gender, form, expected):
    assert inflect(word, gender)[form] == expected
