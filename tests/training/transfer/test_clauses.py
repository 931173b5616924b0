import numpy as np
import pytest

from training.corpora.post import Post
from training.labels import VOICE_COLUMNS
from training.transfer.clauses import clauses
from training.transfer.lessons import labelled_lessons
from training.transfer.recombined import recombined
from training.transfer.voices import voice_labels


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Das ist nur ein Satzteil", []),
        ("Ja, das ist nur ein Satzteil, oder?", []),
        (
            "@wer Erst kommt der eine, dann kommt der andere.",
            ["Erst kommt der eine,", "dann kommt der andere."],
        ),
        ("a b c d e f g h i j k l m", ["a b c d e f", "g h i j k l m"]),
    ],
)
def test_a_text_is_cut_at_punctuation_into_parts_of_several_words(text, expected):
    assert clauses(text) == expected


def lessons_of(**votes_and_grade):
    return labelled_lessons(
        [
            Post(word, "clauses", "train", {**voice_labels(votes), "offensive": grade})
            for word, (votes, grade) in votes_and_grade.items()
        ]
    )


def test_a_recombined_text_has_the_side_of_its_telling_clause_and_the_grade_of_its_worst():
    parts = lessons_of(links=("L", 0), rechts=("R", 0), Steuer=("P", 0), Depp=("U", 1), vage=("PPR", 0))
    mixed = recombined(parts, 200, seed=0)
    words = [set(text.split()) for text in mixed.texts]

    for label, word in (("left", "links"), ("right", "rechts"), ("offensive", "Depp")):
        assert mixed.has(label).tolist() == [word in text for text in words]
    assert mixed.has("unpolitical").tolist() == [text == {"Depp"} for text in words]
    assert set().union(*words) == {"links", "rechts", "Steuer", "Depp"}
    assert mixed.targets[:, VOICE_COLUMNS].sum(axis=1) == pytest.approx(np.ones(200), abs=0.1)


def test_without_a_telling_clause_nothing_is_recombined():
    assert recombined(lessons_of(Steuer=("P", 0)), 10, seed=0).texts == []
