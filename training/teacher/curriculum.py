"""What GBERT learns: as teacher from people's labels, and as tutor from the lessons."""

from collections.abc import Sequence

import numpy as np

from training.corpora.post import Post
from training.labels import OUTPUTS, VERDICTS, gold_targets
from training.teacher.fine_tune import SEED, Stage
from training.transfer.lessons import Lessons
from training.transfer.material import Material

TEACHER = Stage(frozen_layers=4, batch_size=32, learning_rate=5e-5)
TEACHER_EPOCHS = 2
# These corpora are mostly negatives that teach little, so each epoch draws this share of them.
NEGATIVES_DRAWN = {"harmful-content": 0.15, "gmhp7k": 0.25}

TUTOR = Stage(frozen_layers=5, batch_size=32, learning_rate=6e-5)
# Training time grows with a text's length, so a longer text is drawn less often, and so is a harmless one.
ALWAYS_DRAWN_LENGTH = 95
HARMLESS_BELOW, HARMLESS_DRAWN = 0.2, 0.35
VIOLENT = 0.5
COMMENTS_DRAWN, TEMPLATES_DRAWN, LABELLED_DRAWN = 16_000, 7_000, 3_000
REPLY_COPIES = 2


def teacher_epochs(posts: Sequence[Post]) -> list[Lessons]:
    rng = np.random.default_rng(SEED)
    epochs = []
    for _ in range(TEACHER_EPOCHS):
        drawn = [
            post
            for post in posts
            if any(post.labels.values()) or rng.random() < NEGATIVES_DRAWN.get(post.corpus, 1)
        ]
        epochs.append(Lessons([post.text for post in drawn], gold_targets(drawn)))
    return epochs


def tutor_first_epoch(material: Material) -> Lessons:
    """Real texts with a grade."""
    graded = material.graded
    chance = ALWAYS_DRAWN_LENGTH / np.array([len(text) for text in graded.texts])
    chance = np.where(graded.worst < HARMLESS_BELOW, HARMLESS_DRAWN * chance.clip(max=1), chance)
    drawn = np.random.default_rng(SEED).random(len(chance)) < chance
    drawn |= graded.targets[:, OUTPUTS.index("threat")] >= VIOLENT
    return graded.select(np.flatnonzero(drawn).tolist())


def tutor_second_epoch(material: Material) -> Lessons:
    """Every text whose voice is known, and enough of the others that no verdict is unlearned."""
    rng = np.random.default_rng(SEED)

    def drawn(lessons: Lessons, count: int) -> Lessons:
        return lessons.select(rng.permutation(len(lessons.texts))[:count].tolist())

    comments = material.comments
    voiceless = np.isnan(comments.targets[:, len(VERDICTS) :]).all(axis=1)
    return (
        material.real.knowing("left")
        + comments.knowing("left")
        + comments.knowing("objection") * REPLY_COPIES
        + drawn(comments.select(np.flatnonzero(voiceless).tolist()), COMMENTS_DRAWN)
        + drawn(material.templates, TEMPLATES_DRAWN)
        + drawn(material.labelled, LABELLED_DRAWN)
    )
