"""`grauzone-train teacher`."""

from pathlib import Path
from typing import Annotated

import typer

from training.options import open_corpora


def teacher(
    context: typer.Context,
    scores: Annotated[
        Path, typer.Option(file_okay=False, help="A folder for this teacher's scores and results alone.")
    ],
) -> None:
    """Fine-tune GBERT, score the transfer set with it and measure it. Takes hours, and resumes."""
    from training.labels import TRAINING_CORPORA
    from training.teacher import fine_tune, model
    from training.teacher.transfer import score_transfer_set, write_results
    from training.transfer.scores import RESULTS_FILE, TeacherScores

    corpora = open_corpora(context)
    posts = corpora.split("train", *TRAINING_CORPORA)
    trained = fine_tune.fine_tune(posts, corpora.workspace.path("teacher", posts, model, fine_tune))
    score_transfer_set(trained, corpora, TeacherScores(scores))
    write_results(trained, corpora, scores / RESULTS_FILE)
