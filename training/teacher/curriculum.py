"""What GBERT learns: as teacher from people's labels, and as tutor from the lessons."""

from collections.abc import Sequence

import numpy as np

from app.filters.protocol import THRESHOLD
from training.corpora.post import Post
from training.labels import gold_targets
from training.teacher.fine_tune import SEED, Stage
from training.transfer.lessons import Lessons, with_voiced_hate
from training.transfer.material import Material

TEACHER = Stage(frozen_layers=4, batch_size=32, learning_rate=5e-5)
TEACHER_EPOCHS = 2
# These corpora are mostly negatives that teach little, so each epoch draws this share of them.
NEGATIVES_DRAWN = {"harmful-content": 0.15, "gmhp7k": 0.25}

TUTOR = Stage(frozen_layers=5, batch_size=32, learning_rate=6e-5)
# Training time grows with a text's length, so a longer text is drawn less often, and so is a harmless one.
ALWAYS_DRAWN_LENGTH = 95
HARMLESS_BELOW, HARMLESS_DRAWN = 0.2, 0.35
VOICED_DRAWN, COMMENTS_DRAWN, TEMPLATES_DRAWN, LABELLED_DRAWN = 12_000, 16_000, 7_000, 3_000
REPLY_COPIES = 2

HARMLESS_SIDELESS_DRAWN, HATE_DRAWN = 2_500, 2_000
DEBATES_DRAWN, MIRRORED_DRAWN = 15_000, 2_000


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


def tutor_epochs(material: Material) -> list[Lessons]:
    return [draw(material) for draw in (graded_epoch, invented_epoch, voiced_epoch, debates_epoch)]


def graded_epoch(material: Material) -> Lessons:
    """Real texts with a grade."""
    graded = material.graded
    chance = ALWAYS_DRAWN_LENGTH / np.array([len(text) for text in graded.texts])
    chance = np.where(graded.worst < HARMLESS_BELOW, HARMLESS_DRAWN * chance.clip(max=1), chance)
    drawn = np.random.default_rng(SEED).random(len(chance)) < chance
    return graded.where(drawn | graded.has("threat"))


def invented_epoch(material: Material) -> Lessons:
    """Invented texts, and enough of the others that no verdict is unlearned."""
    comments = material.comments
    voiceless = comments.lacks("left") & comments.lacks("objection")
    return (
        material.real.knowing("left").drawn(VOICED_DRAWN)
        + comments.knowing("left")
        + comments.knowing("objection") * REPLY_COPIES
        + comments.where(voiceless).drawn(COMMENTS_DRAWN)
        + material.templates.drawn(TEMPLATES_DRAWN)
        + material.labelled.drawn(LABELLED_DRAWN)
    )


def voiced_epoch(material: Material) -> Lessons:
    """Real texts whose voice is known, but few of those that are harmless and speak for no side."""
    voiced, real = material.voiced, material.real
    dull = ~voiced.sided & (voiced.worst < HARMLESS_BELOW)
    unvoiced = real.where(real.lacks("left"))
    return (
        voiced.where(~dull)
        + voiced.where(dull).drawn(HARMLESS_SIDELESS_DRAWN)
        + with_voiced_hate(unvoiced).knowing("group").drawn(HATE_DRAWN)
    )


def debates_epoch(material: Material) -> Lessons:
    """Invented texts that have a voice or object, and the heated real ones again."""
    return (
        material.debates.drawn(DEBATES_DRAWN)
        + material.comments.knowing("left").drawn(MIRRORED_DRAWN)
        + material.comments.knowing("objection")
        + material.voiced.where(material.voiced.worst >= THRESHOLD)
    )
