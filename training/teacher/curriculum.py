"""What GBERT learns, in two stages: as teacher from people's labels, then as tutor from the lessons too."""

from collections.abc import Sequence

import numpy as np

from training.corpora.post import Post
from training.labels import OUTPUTS, gold_targets
from training.teacher.fine_tune import SEED, Stage
from training.transfer.lessons import Lessons
from training.transfer.material import Material

TEACHER = Stage(frozen_layers=4, batch_size=32, learning_rate=5e-5)
TEACHER_EPOCHS = 2
# These corpora are mostly negatives that teach little, so each epoch draws this share of them.
NEGATIVES_DRAWN = {"harmful-content": 0.15, "gmhp7k": 0.25}

TUTOR = Stage(frozen_layers=5, batch_size=48, learning_rate=6e-5)
# The tutor's time goes by the character, so a longer text is drawn less often.
ALWAYS_DRAWN_LENGTH = 100
VIOLENT = 0.5
TEMPLATES_DRAWN = 5000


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


def tutor_epoch(material: Material) -> Lessons:
    graded, templates = material.graded, material.templates
    lengths = np.array([len(text) for text in graded.texts])
    drawn = np.random.default_rng(SEED).random(len(lengths)) * lengths < ALWAYS_DRAWN_LENGTH
    drawn |= graded.targets[:, OUTPUTS.index("threat")] >= VIOLENT
    first_templates = range(len(templates.texts))[:TEMPLATES_DRAWN]
    return (
        graded.select(np.flatnonzero(drawn).tolist()) + material.comments + templates.select(first_templates)
    )
