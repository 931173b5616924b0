"""What the student learns from: texts with target probabilities, drawn anew for each epoch."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from app.filters.protocol import THRESHOLD, Floats
from app.filters.served.filter import SERVED_OUTPUTS
from app.filters.served.pieces import ID_TYPE, PieceReader
from training.corpora.library import Corpora
from training.corpora.post import Post
from training.invented.sentences import invented_posts
from training.labels import TRAINING_CORPORA, gold_targets
from training.student.disguises import disguise
from training.transfer.scores import TeacherScores
from training.transfer.texts import real_texts, varied_texts

# Softened scores also teach how the teacher ranks the texts that it is sure about.
TEMPERATURE = 1.5
GOLD_SHARE = 0.3
GOLD_REPEATS = 2
INVENTED_DOUBT = 0.02
DISGUISED_SHARE = 0.08
JOINED_SHARE = 0.06
CALM = 0.25
MOST_PARTS = 6
LONGEST_LESSON = 96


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


def draw_epoch(lessons: Lessons, reader: PieceReader, seed: int) -> tuple[list[bytes], Floats]:
    """Every lesson as pieces, with fresh disguised copies and joined texts."""
    rng = random.Random(seed)
    rows = range(len(lessons.texts))
    worst = np.nanmax(lessons.targets[:, : len(SERVED_OUTPUTS)], axis=1)
    calm, heated = np.flatnonzero(worst < CALM).tolist(), np.flatnonzero(worst >= THRESHOLD).tolist()
    pieces = [reader.read(text) for text in lessons.texts]

    disguised = rng.choices(rows, k=int(DISGUISED_SHARE * len(rows)))
    joined = []
    for _ in range(int(JOINED_SHARE * len(rows))):
        parts = rng.choices(calm, k=rng.randint(1, MOST_PARTS - 1))
        parts.insert(rng.randint(0, min(len(parts), 2)), rng.choice(rng.choice([calm, heated])))
        joined.append(_fitting(parts, pieces))
    return (
        [
            *pieces,
            *(reader.read(disguise(lessons.texts[row], rng)) for row in disguised),
            *(b"".join(pieces[row] for row in parts) for parts in joined),
        ],
        np.vstack(
            [
                lessons.targets,
                lessons.targets[disguised],
                *(lessons.targets[parts].max(0) for parts in joined),
            ]
        ),
    )


def _fitting(parts: list[int], pieces: Sequence[bytes]) -> list[int]:
    """As many of the parts as fill about one window."""
    filled = np.cumsum([len(pieces[row]) for row in parts]) // np.dtype(ID_TYPE).itemsize
    return parts[: max(1, np.count_nonzero(filled <= LONGEST_LESSON))]


def _taught(texts: Sequence[str], scores: TeacherScores) -> Lessons:
    scored = [text for text in texts if text in scores]
    return Lessons(scored, expit(scores.logits(scored) / TEMPERATURE))


def _labelled(posts: Sequence[Post], scores: TeacherScores) -> Lessons:
    taught, gold = _taught([post.text for post in posts], scores), gold_targets(posts)
    mixed = GOLD_SHARE * gold + (1 - GOLD_SHARE) * taught.targets
    return Lessons(taught.texts, np.where(np.isnan(gold), taught.targets, mixed))


def _invented(posts: Sequence[Post]) -> Lessons:
    # These are the teacher's blind spots, so they keep their own labels.
    return Lessons(
        [post.text for post in posts], gold_targets(posts).clip(INVENTED_DOUBT, 1 - INVENTED_DOUBT)
    )
