"""Scoring the transfer set, a shard at a time."""

from collections.abc import Sequence
from pathlib import Path

from rich.progress import track
from scipy.special import expit

from app.filters.protocol import CATEGORIES, Scores
from app.filters.served.filter import is_obvious
from training.corpora.library import Corpora
from training.evaluate.labelled import measure_labelled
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


def write_results(teacher: Teacher, corpora: Corpora, path: Path) -> None:
    """Measure the teacher on the test files, so that cards can be written without PyTorch."""

    def score(texts: Sequence[str]) -> Scores:
        outputs = expit(teacher.score(texts))
        return Scores(outputs[:, 0], is_obvious(outputs), dict(zip(CATEGORIES, outputs.T[1:], strict=False)))

    path.write_text(measure_labelled(score, corpora, "test").model_dump_json(indent=2) + "\n")


def _score_missing(teacher: Teacher, texts: Sequence[str], scores: TeacherScores, what: str) -> None:
    missing = [text for text in texts if text not in scores]
    for start in track(range(0, len(missing), TEXTS_PER_SHARD), f"Scoring {what}", console=console):
        shard = missing[start : start + TEXTS_PER_SHARD]
        scores.add_shard(shard, teacher.score(shard))
        console.log(f"Scored {start + len(shard):,} of {len(missing):,} {what}")
