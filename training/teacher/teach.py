"""Teacher and tutor: each is fine-tuned, scores its part of the transfer set and is measured."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from rich.progress import track
from scipy.special import expit

from app.filters.bilstm.rules import is_obvious
from app.filters.protocol import CATEGORIES, Scores
from training.corpora.library import Corpora
from training.evaluate.labelled import measure_labelled
from training.labels import PRETRAINED, TRAINING_CORPORA
from training.teacher import curriculum, fine_tune, model
from training.transfer.grades import Grades
from training.transfer.lessons import Lessons
from training.transfer.material import gather_material
from training.transfer.scores import RESULTS_FILE, TEACHER, TUTOR, TeacherScores
from training.transfer.texts import real_posts, tutors_texts
from training.workspace import console

TEXTS_PER_SHARD = 10_000


def teach(corpora: Corpora, folder: Path, pretrained: str = PRETRAINED) -> None:
    """Scores what no shard in `folder` holds yet, and trains only the model that this needs."""

    def run(
        name: str,
        stages: Sequence[tuple[fine_tune.Stage, Sequence[Lessons]]],
        wanted: Mapping[str, Sequence[str]],
    ) -> None:
        stores = {TeacherScores(folder / kept): texts for kept, texts in wanted.items()}
        missing = {store: [text for text in texts if text not in store] for store, texts in stores.items()}
        if not any(missing.values()) and (folder / name / RESULTS_FILE).exists():
            return
        torch.manual_seed(fine_tune.SEED)
        gbert, learned = model.Teacher(pretrained), []
        for stage, epochs in stages:
            learned += [stage, *(lessons.fingerprint for lessons in epochs)]
            fine_tune.fine_tune(gbert, epochs, stage, corpora.workspace.path(name, learned, model, fine_tune))
        frozen = gbert.frozen()
        add_scores(frozen, missing)
        write_results(frozen, corpora, folder / name / RESULTS_FILE)

    labelled = curriculum.teacher_epochs(corpora.split("train", *TRAINING_CORPORA))
    real = [post.text for post in real_posts(corpora, Grades())]
    run(TEACHER, [(curriculum.TEACHER, labelled)], {TEACHER: real})
    material = gather_material(corpora, TeacherScores(folder / TEACHER))
    run(
        TUTOR,
        [(curriculum.TUTOR, [epoch]) for epoch in curriculum.tutor_epochs(material) if epoch.texts],
        tutors_texts(corpora, material.real, material.comments, material.debates),
    )


def write_results(teacher: model.Teacher, corpora: Corpora, path: Path) -> None:
    """Measure on the test files, so that cards can be written without PyTorch."""

    def score(texts: Sequence[str]) -> Scores:
        outputs = expit(teacher.score(texts))[:, : 1 + len(CATEGORIES)]
        return Scores(outputs[:, 0], is_obvious(outputs), dict(zip(CATEGORIES, outputs.T[1:], strict=True)))

    path.write_text(measure_labelled(score, corpora, "test").model_dump_json(indent=2) + "\n")


def add_scores(teacher: model.Teacher, missing: Mapping[TeacherScores, Sequence[str]]) -> None:
    """A text that several folders lack is scored once."""
    texts = list(dict.fromkeys(text for lacking in missing.values() for text in lacking))
    lacks = {store: set(lacking) for store, lacking in missing.items()}
    for start in track(range(0, len(texts), TEXTS_PER_SHARD), "Scoring", console=console):
        shard = texts[start : start + TEXTS_PER_SHARD]
        logits = teacher.score(shard)
        for store, lacking in lacks.items():
            if rows := [row for row, text in enumerate(shard) if text in lacking]:
                store.add_shard([shard[row] for row in rows], logits[rows])
        console.log(f"Scored {start + len(shard):,} of {len(texts):,} texts")
