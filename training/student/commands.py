"""`grauzone-train served`."""

from pathlib import Path
from typing import Annotated

import typer

from training.options import ScoresOption, finished_scores, open_corpora


def served(
    context: typer.Context,
    out: Annotated[Path, typer.Option(file_okay=False, help="Where neutral, left and right go.")] = Path(
        "models"
    ),
    scores: ScoresOption = None,
) -> None:
    """Train neutral from the teacher's scores, then left and right. Needs no PyTorch."""
    from app.filters.bilstm.filter import BilstmFilter
    from training.brands.partisan import write_partisan_filters
    from training.pretrained import load_embeddings
    from training.student.fit import Recipe
    from training.student.neutral import train_neutral
    from training.workspace import console

    scores = finished_scores(scores)
    corpora = open_corpora(context)
    neutral = train_neutral(corpora, scores, load_embeddings(), Recipe(), out / "neutral")
    if "bundestag-tweets" in corpora.excluded:
        console.log("Left and right are made from bundestag-tweets, so only neutral was trained")
    else:
        write_partisan_filters(corpora, BilstmFilter(neutral), out)
    console.log(f"Measure the filters and write their cards with: grauzone-train evaluate --models {out}")
