"""`grauzone-train paper`."""

from pathlib import Path
from typing import Annotated

import typer

from training.options import open_corpora


def paper(
    context: typer.Context,
    out: Annotated[Path, typer.Option(file_okay=False, help="Gets the folders neutral, left and right.")],
    seed: Annotated[int, typer.Option(min=0, help="For the draw from each pool and for training.")] = 0,
    min_count: Annotated[
        int, typer.Option(min=1, help="Leave rarer words out, for smaller files. The paper keeps all.")
    ] = 1,
) -> None:
    """Train and export three filters by the recipe of Wich et al. 2020, at 33% replacement."""
    from training.paper.filters import train_paper_filters

    for folder in train_paper_filters(open_corpora(context), out, seed, min_count):
        figures = ", ".join(f"{name} {value:.3f}" for name, value in folder.card.figures.items())
        typer.echo(f"{folder.path}: {figures}")
