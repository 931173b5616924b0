"""What the student learns from: texts with target probabilities."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from app.filters.protocol import Floats
from training.corpora.library import Corpora
from training.corpora.post import Post
from training.invented.sentences import invented_posts
from training.labels import OUTPUTS, TRAINING_CORPORA, gold_targets
from training.transfer.scores import TeacherScores
from training.transfer.texts import real_texts, varied_texts

# Softened scores also teach how the teacher ranks the texts that it is sure about.
TEMPERATURE = 1.5
# Rare labels are lifted to where the loss tells their degrees apart. Calibration lowers them again.
LIFTS = {"threat": 1.5, "profanity": 1.5}
GOLD_SHARE = 0.3
GOLD_REPEATS = 2
INVENTED_DOUBT = 0.02


@dataclass(frozen=True)
class Lessons:
    texts: list[str]
    targets: Floats
    """A row of OUTPUTS for each text; NaN is unknown."""

    def __add__(self, other: "Lessons") -> "Lessons":
        return Lessons(self.texts + other.texts, np.concatenate([self.targets, other.targets]))


def gather_lessons(corpora: Corpora, scores: TeacherScores) -> tuple[Lessons, Lessons]:
    """Lessons from real and invented texts, and from variations."""
    real = real_texts(corpora)
    gold = [post for post in corpora.split("train", *TRAINING_CORPORA) if post.text in scores]
    return (
        _taught(real, scores) + _labelled(gold * GOLD_REPEATS, scores) + _invented(invented_posts()),
        _taught(varied_texts(corpora, real, scores), scores),
    )


def _taught(texts: Sequence[str], scores: TeacherScores) -> Lessons:
    scored = [text for text in texts if text in scores]
    lift = np.array([LIFTS.get(label, 0) for label in OUTPUTS], np.float32)
    return Lessons(scored, expit((scores.logits(scored) + lift) / TEMPERATURE))


def _labelled(posts: Sequence[Post], scores: TeacherScores) -> Lessons:
    taught, gold = _taught([post.text for post in posts], scores), gold_targets(posts)
    mixed = GOLD_SHARE * gold + (1 - GOLD_SHARE) * taught.targets
    return Lessons(taught.texts, np.where(np.isnan(gold), taught.targets, mixed))


def _invented(posts: Sequence[Post]) -> Lessons:
    # These are the teacher's blind spots, so they keep their own labels.
    return Lessons(
        [post.text for post in posts], gold_targets(posts).clip(INVENTED_DOUBT, 1 - INVENTED_DOUBT)
    )
