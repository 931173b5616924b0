"""`grauzone-train study`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from training.options import open_corpora


def study(
    context: typer.Context,
    out: Annotated[Path, typer.Option(file_okay=False, help="Gets the page and its files.")] = Path("study"),
    quick: Annotated[bool, typer.Option("--quick", help="Only check that it runs, on few tweets.")] = False,
    draws: Annotated[
        int | None, typer.Option(min=2, help="For each side and share.", show_default="10, or 2 with --quick")
    ] = None,
) -> None:
    """Reproduce the study of Wich et al. 2020. After an interruption it resumes at the next model."""
    from training.study.design import QUICK, Design
    from training.study.experiment import Experiment
    from training.study.page import write_page

    design = QUICK if quick else Design()
    experiment = Experiment(open_corpora(context), replace(design, draws=draws or design.draws))
    typer.echo(write_page(experiment, experiment.run(), out))
