import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from app.cli.command_line import command_line
from app.filters.catalogue import Catalogue
from app.settings import Settings
from benchmarks.speed import console, endurance, explaining, scoring
from benchmarks.speed.bench import Bench, Result
from benchmarks.speed.comments import load_comments
from training.options import open_corpora, read_data_options

ROWS = {
    "batch": scoring.batch,
    "classify": scoring.classify,
    "routes": scoring.routes,
    "explain": explaining.explain,
    "explain-longest": explaining.explain_longest,
    "file": scoring.file,
    "workers": scoring.workers,
    "console": console.console,
    "footprint": endurance.footprint,
    "shapes": endurance.shapes,
    "load": endurance.load,
    "soak": endurance.soak,
}
_VERDICTS = {True: "met", False: "**missed**", None: ""}

cli = command_line("Measure what serving costs.", read_data_options)


@cli.command()
def run(
    context: typer.Context,
    rows: Annotated[
        list[str] | None, typer.Argument(help=f"Any of {', '.join(ROWS)}.", show_default="all but soak")
    ] = None,
    seconds: Annotated[float, typer.Option(help="For each rate.")] = 2,
    file_rows: int = 1_000_000,
    soak_seconds: float = 600,
) -> None:
    """Print a Markdown table of each measurement beside its baseline and target."""
    if unknown := set(rows or ()) - ROWS.keys():
        raise typer.BadParameter(f"{min(unknown)} is none of {', '.join(ROWS)}")
    corpora = open_corpora(context)
    cores = sorted(os.sched_getaffinity(0))
    _print_row(*Result._fields)
    _print_row(*["---"] * len(Result._fields))
    with TemporaryDirectory() as folder:
        comments = load_comments(corpora)
        catalogue = Catalogue.open(Settings().filters_dir)
        bench = Bench(
            comments, catalogue, corpora.workspace, Path(folder), cores, seconds, file_rows, soak_seconds
        )
        for name in rows or [name for name in ROWS if name != "soak"]:
            for result in ROWS[name](bench):
                _print_row(*result[:-1], _VERDICTS[result.met])


def _print_row(*cells: str) -> None:
    typer.echo(f"| {' | '.join(cells)} |")


cli()
