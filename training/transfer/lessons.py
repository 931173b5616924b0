"""What the tutor and the student learn from: texts with target probabilities."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle, islice

import numpy as np
from scipy.special import expit

from app.filters.bilstm.encoder import SERVED_OUTPUTS
from app.filters.protocol import THRESHOLD, Flags, Floats
from training.corpora.post import Label, Post
from training.labels import OUTPUTS, VOICE_COLUMNS, VOICES, gold_targets
from training.transfer.grades import Grades
from training.transfer.scores import TeacherScores
from training.workspace import fingerprint

# Softened scores also teach how the teacher ranks the texts that it is sure about.
TEMPERATURE = 1.5
# Rare labels are lifted to where the loss tells their degrees apart. Calibration lowers them again.
LIFTS = {"threat": 1.5, "profanity": 1.5}
GRADE_SHARES: dict[Label, float] = {"offensive": 0.85, "hate": 0.55, "threat": 0.5}
GOLD_SHARE = 0.35
DOUBT = 0.02
HATEFUL = 0.7

_KINDS_OF_OFFENCE = [OUTPUTS.index("insult"), OUTPUTS.index("profanity"), OUTPUTS.index("abuse")]


@dataclass(frozen=True)
class Lessons:
    texts: list[str]
    targets: Floats
    """A row of OUTPUTS for each text; NaN is unknown."""

    def __len__(self) -> int:
        return len(self.texts)

    def __add__(self, other: "Lessons") -> "Lessons":
        return Lessons(self.texts + other.texts, np.concatenate([self.targets, other.targets]))

    def __mul__(self, copies: int) -> "Lessons":
        return Lessons(self.texts * copies, np.tile(self.targets, (copies, 1)))

    def select(self, rows: Sequence[int]) -> "Lessons":
        return Lessons([self.texts[row] for row in rows], self.targets[list(rows)])

    def has(self, label: Label) -> Flags:
        return self.targets[:, OUTPUTS.index(label)] >= THRESHOLD

    def lacks(self, label: Label) -> Flags:
        unknown: Flags = np.isnan(self.targets[:, OUTPUTS.index(label)])
        return unknown

    def where(self, kept: Flags) -> "Lessons":
        return self.select(np.flatnonzero(kept).tolist())

    def drawn(self, count: int) -> "Lessons":
        """At most so many, the same each time."""
        return self.select(np.random.default_rng(0).permutation(len(self.texts))[:count].tolist())

    def knowing(self, label: Label) -> "Lessons":
        return self.where(~self.lacks(label))

    def without(self, other: "Lessons") -> "Lessons":
        theirs = set(other.texts)
        return self.select([row for row, text in enumerate(self.texts) if text not in theirs])

    def with_equal_sides(self) -> "Lessons":
        """The corpora hold more from the right, so the rarer side's texts come again."""
        rarer, commoner = sorted((self.where(self.has("left")), self.where(self.has("right"))), key=len)
        again = islice(cycle(range(len(rarer))), len(commoner) - len(rarer))
        return self + rarer.drawn(len(rarer)).select(list(again))

    def completed(self, other: "Lessons") -> "Lessons":
        """With what `other` knows of the same texts, where these do not."""
        row_of = {text: row for row, text in enumerate(other.texts)}
        known = np.vstack([other.targets, np.full(len(OUTPUTS), np.nan, np.float32)])
        theirs = known[[row_of.get(text, -1) for text in self.texts]]
        return Lessons(self.texts, np.where(np.isnan(self.targets), theirs, self.targets))

    @property
    def distinct(self) -> "Lessons":
        return self.select(list({text: row for row, text in enumerate(self.texts)}.values()))

    @property
    def fingerprint(self) -> str:
        return fingerprint(self.texts, self.targets.tobytes())

    @property
    def worst(self) -> Floats:
        """For each text, the score that it should be served; NaN if only its voice is known."""
        worst: Floats = np.fmax.reduce(self.targets[:, : len(SERVED_OUTPUTS)], axis=1)
        return worst

    @property
    def sided(self) -> Flags:
        """Which texts are known to speak for a side."""
        return self.has("left") | self.has("right")


def real_lessons(posts: Sequence[Post], teacher: TeacherScores, grades: Grades) -> Lessons:
    """The teacher's scores, corrected by grades and then by people's labels, where a post has them."""
    texts = [post.text for post in posts]
    lift = np.array([LIFTS.get(label, 0) for label in OUTPUTS], np.float32)
    targets = expit((teacher.logits(texts) + lift) / TEMPERATURE)
    for row, grade in zip(targets, map(grades.get, texts), strict=True):
        if grade:
            for label, share in GRADE_SHARES.items():
                row[OUTPUTS.index(label)] += share * (grade.labels[label] - row[OUTPUTS.index(label)])
            # The served score is the largest output, so no kind of offence may outlast a lowered verdict.
            row[_KINDS_OF_OFFENCE] = row[_KINDS_OF_OFFENCE].clip(max=row[OUTPUTS.index("offensive")])
    return Lessons(texts, targets + GOLD_SHARE * np.nan_to_num(gold_targets(posts) - targets))


def labelled_lessons(posts: Sequence[Post]) -> Lessons:
    """The posts' own labels alone, for what the teacher does not know: invented texts, and voices."""
    targets = gold_targets(posts).clip(DOUBT, 1 - DOUBT)
    return Lessons([post.text for post in posts], targets)


def tutored_lessons(texts: Sequence[str], tutor: TeacherScores) -> Lessons:
    """The tutor learned from lessons, so its scores are soft and lifted already."""
    return Lessons(list(texts), expit(tutor.logits(texts)))


def with_voiced_hate(lessons: Lessons) -> Lessons:
    """By the rubric, hate has the voice `group`, whichever side it comes from."""
    targets = lessons.targets.copy()
    unvoiced = lessons.lacks("group") & (targets[:, OUTPUTS.index("hate")] >= HATEFUL)
    targets[unvoiced, VOICE_COLUMNS] = [1 - DOUBT if voice == "group" else DOUBT for voice in VOICES]
    return Lessons(lessons.texts, targets)
