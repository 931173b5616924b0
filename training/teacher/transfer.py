"""Scoring the transfer set, a shard at a time."""

from collections.abc import Sequence

from rich.progress import track

from training.corpora.library import Corpora
from training.teacher.model import Teacher
from training.transfer.scores import TeacherScores
from training.transfer.texts import real_texts, varied_texts
from training.workspace import console

TEXTS_PER_SHARD = 10_000


def score_transfer_set(teacher: Teacher, corpora: Corpora, scores: TeacherScores) -> None:
    """Score what no shard holds yet."""
    real = real_texts(corpora)
    _score_missing(teacher, real, scores, "real texts")
    _score_missing(teacher, varied_texts(corpora, real, scores), scores, "variations")


def _score_missing(teacher: Teacher, texts: Sequence[str], scores: TeacherScores, what: str) -> None:
    missing = [text for text in texts if text not in scores]
    for start in track(range(0, len(missing), TEXTS_PER_SHARD), f"Scoring {what}", console=console):
        shard = missing[start : start + TEXTS_PER_SHARD]
        scores.add_shard(shard, teacher.score(shard))
        console.log(f"Scored {start + len(shard):,} of {len(missing):,} {what}")
