from collections import Counter

import numpy as np
import pytest

from training.corpora.post import Post
from training.errors import TrainingError
from training.labels import OUTPUTS, VOICE_COLUMNS, VOICES
from training.transfer.digests import text_digest
from training.transfer.grades import SHIPPED_GRADES, Grades
from training.transfer.lessons import DOUBT, Lessons, real_lessons, with_voiced_hate
from training.transfer.ngrams import with_second_opinion
from training.transfer.scores import TEACHER, TeacherScores

GRADES = {"cleared": (0, False, False), "violent": (9, False, True)}


@pytest.fixture
def learn(tmp_path):
    """With a teacher that is sure of insult and abuse in every text but "violent"."""
    records = [(text_digest(text), *grade) for text, grade in GRADES.items()]
    np.save(tmp_path / "grades.npy", np.array(records, np.load(SHIPPED_GRADES).dtype))
    teacher = TeacherScores(tmp_path / TEACHER)
    sure = [6 if label in ("offensive", "insult", "abuse") else -9 for label in OUTPUTS]
    teacher.add_shard(["ungraded", "cleared", "violent"], np.array([sure, sure, [-9] * len(OUTPUTS)]))
    return lambda text, **labels: real_lessons(
        [Post(text, "corpus", labels=labels)], teacher, Grades(tmp_path / "grades.npy")
    )


def test_a_grade_overrules_the_teacher_in_every_served_output(learn):
    assert learn("ungraded").worst > 0.95
    assert learn("cleared").worst < 0.2
    assert learn("violent").targets[0, OUTPUTS.index("threat")] > 0.5


def test_a_persons_label_moves_its_own_output_alone(learn):
    moved = np.nan_to_num(learn("cleared", hate=True).targets - learn("cleared").targets)
    assert [label for label, change in zip(OUTPUTS, moved[0], strict=True) if change] == ["hate"]
    assert moved.max() > 0.3


def test_a_text_without_a_score_stops_the_training(learn):
    with pytest.raises(TrainingError, match="lacks the scores of 1 of 1 texts"):
        learn("unscored")


def lessons_of(**by_text):
    rows = [[known.get(label, np.nan) for label in OUTPUTS] for known in by_text.values()]
    return Lessons(list(by_text), np.array(rows, np.float32))


def test_a_voice_comes_from_its_label_else_from_the_tutor_else_from_hate():
    known = lessons_of(labelled={"group": 0}, scored={"hate": 1}, hateful={"hate": 1}, unknown={"hate": 0})
    tutored = lessons_of(scored={"group": 0.75}, labelled={"group": 0.25})
    voiced = with_voiced_hate(known.completed(tutored))
    group = voiced.targets[:, OUTPUTS.index("group")]
    assert group == pytest.approx([0, 0.75, 1 - DOUBT, np.nan], nan_ok=True)
    assert voiced.knowing("right").texts == ["hateful"]
    assert not voiced.sided.any()


def test_the_rarer_side_is_repeated_until_both_are_as_many():
    right = {f"right {number}": {"right": 1} for number in range(5)}
    lessons = lessons_of(left={"left": 1}, neither={"political": 1}, **right).with_equal_sides()
    assert Counter(lessons.texts) == {"left": 5, "neither": 1, **dict.fromkeys(right, 1)}


def test_the_second_opinion_moves_the_voices_by_their_words_and_nothing_else():
    def voiced(voice):
        return {label: label == voice for label in VOICES}

    known = lessons_of(
        **{f"Wutbürger {number}": voiced("left") for number in range(9)},
        **{f"Gutmenschen {number}": voiced("right") for number in range(9)},
    )
    unsure = dict.fromkeys(OUTPUTS, 0.5)
    moved = with_second_opinion(lessons_of(Wutbürgertum=unsure, Gutmenschentum=unsure), known)
    assert moved.has("left").tolist() == [True, False]
    assert moved.has("right").tolist() == [False, True]
    assert np.all(np.delete(moved.targets, VOICE_COLUMNS, axis=1) == 0.5)
