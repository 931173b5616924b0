"""What the tutor and the student learn from: texts with target probabilities."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from app.filters.bilstm.encoder import SERVED_OUTPUTS
from app.filters.protocol import Floats
from training.corpora.post import Label, Post
from training.labels import OUTPUTS, gold_targets
from training.transfer.grades import WORST_GRADE, Grades
from training.transfer.scores import TeacherScores
from training.transfer.voices import VOICE_OF_SIDE, Voices, side_labels
from training.workspace import fingerprint

# Softened scores also teach how the teacher ranks the texts that it is sure about.
TEMPERATURE = 1.5
# Rare labels are lifted to where the loss tells their degrees apart. Calibration lowers them again.
LIFTS = {"threat": 1.5, "profanity": 1.5}
GRADE_SHARES = {"offensive": 0.85, "hate": 0.55, "threat": 0.5}
GOLD_SHARE = 0.35
DOUBT = 0.02
HATEFUL = 0.7

_KINDS_OF_OFFENCE = [OUTPUTS.index("insult"), OUTPUTS.index("profanity"), OUTPUTS.index("abuse")]


@dataclass(frozen=True)
class Lessons:
    texts: list[str]
    targets: Floats
    """A row of OUTPUTS for each text; NaN is unknown."""

    def __add__(self, other: "Lessons") -> "Lessons":
        return Lessons(self.texts + other.texts, np.concatenate([self.targets, other.targets]))

    def __mul__(self, copies: int) -> "Lessons":
        return Lessons(self.texts * copies, np.tile(self.targets, (copies, 1)))

    def select(self, rows: Sequence[int]) -> "Lessons":
        return Lessons([self.texts[row] for row in rows], self.targets[list(rows)])

    def knowing(self, label: Label) -> "Lessons":
        return self.select(np.flatnonzero(~np.isnan(self.targets[:, OUTPUTS.index(label)])).tolist())

    def completed(self, other: "Lessons") -> "Lessons":
        """With what `other` knows of the same texts, where these do not."""
        row_of = {text: row for row, text in enumerate(other.texts)}
        known = np.vstack([other.targets, np.full(len(OUTPUTS), np.nan, np.float32)])
        theirs = known[[row_of.get(text, -1) for text in self.texts]]
        return Lessons(self.texts, np.where(np.isnan(self.targets), theirs, self.targets))

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.texts, self.targets.tobytes())

    @property
    def worst(self) -> Floats:
        """For each text, the score that it should be served."""
        worst: Floats = np.nanmax(self.targets[:, : len(SERVED_OUTPUTS)], axis=1)
        return worst


def real_lessons(posts: Sequence[Post], teacher: TeacherScores, grades: Grades, voices: Voices) -> Lessons:
    """The teacher's scores, corrected by grades and then by people's labels, where a post has them."""
    texts = [post.text for post in posts]
    lift = np.array([LIFTS.get(label, 0) for label in OUTPUTS], np.float32)
    targets = expit((teacher.logits(texts) + lift) / TEMPERATURE)
    for row, grade in zip(targets, map(grades.get, texts), strict=True):
        if grade:
            graded = {**grade._asdict(), "offensive": grade.offensive / WORST_GRADE}
            for label, share in GRADE_SHARES.items():
                row[OUTPUTS.index(label)] += share * (graded[label] - row[OUTPUTS.index(label)])
            # The served score is the largest output, so no kind of offence may outlast a lowered verdict.
            row[_KINDS_OF_OFFENCE] = row[_KINDS_OF_OFFENCE].clip(max=row[OUTPUTS.index("offensive")])
    for row, voice in zip(targets, map(voices.taught, texts), strict=True):
        if voice:
            for side, spoken in side_labels(voice).items():
                row[OUTPUTS.index(side)] = 1 - DOUBT if spoken else DOUBT
    return Lessons(texts, targets + GOLD_SHARE * np.nan_to_num(gold_targets(posts) - targets))


def invented_lessons(posts: Sequence[Post]) -> Lessons:
    # These are the teacher's blind spots, so they keep their own labels.
    targets = gold_targets(posts).clip(DOUBT, 1 - DOUBT)
    return Lessons([post.text for post in posts], targets)


def tutored_lessons(texts: Sequence[str], tutor: TeacherScores) -> Lessons:
    """The tutor learned from lessons, so its scores are soft and lifted already."""
    return Lessons(list(texts), expit(tutor.logits(texts)))


def with_sideless_hate(lessons: Lessons) -> Lessons:
    """By the rubric, an attack on a protected group speaks for no side."""
    targets = lessons.targets.copy()
    sides = np.array([OUTPUTS.index(side) for side in VOICE_OF_SIDE])
    unvoiced = np.isnan(targets[:, sides[0]]) & (targets[:, OUTPUTS.index("hate")] >= HATEFUL)
    targets[np.ix_(unvoiced, sides)] = DOUBT
    return Lessons(lessons.texts, targets)
