"""`grauzone-train teacher`."""

from pathlib import Path
from typing import Annotated

import typer

from training.options import open_corpora


def teacher(
    context: typer.Context,
    scores: Annotated[
        Path, typer.Option(file_okay=False, help="A folder for these scores and results alone.")
    ],
) -> None:
    """Fine-tune GBERT as teacher and then as tutor, and score the transfer set. Takes hours, and resumes."""
    from training.teacher.teach import teach

    teach(open_corpora(context), scores)
