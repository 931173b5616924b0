"""Both stages from end to end: each is fine-tuned, scores its part of the transfer set and is measured."""

from collections.abc import Sequence
from pathlib import Path

import torch
from rich.progress import track
from scipy.special import expit

from app.filters.protocol import CATEGORIES, Scores
from app.filters.served.rules import is_obvious
from training.corpora.library import Corpora
from training.evaluate.labelled import measure_labelled
from training.labels import PRETRAINED, TRAINING_CORPORA
from training.teacher import curriculum, fine_tune, model
from training.transfer.grades import Grades
from training.transfer.lessons import Lessons
from training.transfer.material import gather_material
from training.transfer.scores import RESULTS_FILE, TEACHER, TUTOR, TeacherScores
from training.transfer.texts import real_posts, varied_texts
from training.workspace import console

TEXTS_PER_SHARD = 10_000


def teach(corpora: Corpora, folder: Path, pretrained: str = PRETRAINED) -> None:
    """Goes on from the workspace's checkpoints, and scores what no shard in `folder` holds yet."""
    torch.manual_seed(fine_tune.SEED)
    gbert = model.Teacher(pretrained)
    learned: list[str] = []

    def run_stage(name: str, stage: fine_tune.Stage, epochs: Sequence[Lessons], texts: Sequence[str]) -> None:
        learned.extend(lessons.fingerprint for lessons in epochs)
        fine_tune.fine_tune(
            gbert, epochs, stage, corpora.workspace.path(name, learned, stage, model, fine_tune)
        )
        frozen = gbert.frozen()
        _score_missing(frozen, texts, TeacherScores(folder / name))
        write_results(frozen, corpora, folder / name / RESULTS_FILE)

    epochs = curriculum.teacher_epochs(corpora.split("train", *TRAINING_CORPORA))
    run_stage(TEACHER, curriculum.TEACHER, epochs, [post.text for post in real_posts(corpora, Grades())])
    material = gather_material(corpora, TeacherScores(folder / TEACHER))
    varied = varied_texts(corpora, material.real, material.comments.texts)
    run_stage(TUTOR, curriculum.TUTOR, [curriculum.tutor_epoch(material)], varied)


def write_results(teacher: model.Teacher, corpora: Corpora, path: Path) -> None:
    """Measure on the test files, so that cards can be written without PyTorch."""

    def score(texts: Sequence[str]) -> Scores:
        outputs = expit(teacher.score(texts))
        return Scores(outputs[:, 0], is_obvious(outputs), dict(zip(CATEGORIES, outputs.T[1:], strict=False)))

    path.write_text(measure_labelled(score, corpora, "test").model_dump_json(indent=2) + "\n")


def _score_missing(teacher: model.Teacher, texts: Sequence[str], scores: TeacherScores) -> None:
    missing = [text for text in texts if text not in scores]
    for start in track(range(0, len(missing), TEXTS_PER_SHARD), "Scoring", console=console):
        shard = missing[start : start + TEXTS_PER_SHARD]
        scores.add_shard(shard, teacher.score(shard))
        console.log(f"Scored {start + len(shard):,} of {len(missing):,} texts")
