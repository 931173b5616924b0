"""`grauzone-train evaluate`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from training.options import ScoresOption, finished_scores, open_corpora


class SplitChoice(StrEnum):
    validation = "validation"
    test = "test"


def evaluate(
    context: typer.Context,
    models: Annotated[
        Path | None,
        typer.Option(
            exists=True,
            file_okay=False,
            help="The folder that holds neutral, and left and right if they are trained.",
            show_default="the shipped filters",
        ),
    ] = None,
    split: Annotated[
        SplitChoice,
        typer.Option(help="Choose by `validation`, which only prints. `test` also writes the cards."),
    ] = SplitChoice.test,
    scores: ScoresOption = None,
) -> None:
    """Measure neutral, left and right against their targets, and write their cards."""
    from app.filters.catalogue import COMPARED_FILTERS, DEFAULT_FILTER, SHIPPED_FILTERS, load_filter
    from app.filters.folder import DamagedFilterError, FilterFolder
    from training.evaluate.audit import audit_held_out
    from training.evaluate.cards import read_teacher_results, write_cards
    from training.evaluate.results import measure_filters
    from training.evaluate.tables import shared_tables, target_table
    from training.evaluate.targets import targets

    paths = {name: (models or SHIPPED_FILTERS) / name for name in COMPARED_FILTERS}
    try:
        filters = {
            name: load_filter(FilterFolder.open(path))
            for name, path in paths.items()
            if path.exists() or name == DEFAULT_FILTER
        }
    except DamagedFilterError as error:
        raise typer.BadParameter(str(error), param_hint="--models") from error

    corpora = open_corpora(context)
    final = split is SplitChoice.test
    teachers = read_teacher_results(finished_scores(scores)) if final else {}
    results = measure_filters(filters, corpora, "test" if final else "validation")
    sections = shared_tables(results, teachers) | {
        f"Targets of {name}": target_table(targets(name, found, teachers)) for name, found in results.items()
    }
    for heading, table in sections.items():
        typer.echo(f"## {heading}\n\n{table}\n")
    if final:
        audit = audit_held_out(list(filters.values()), corpora)
        for path in write_cards(filters, results, teachers, audit):
            typer.echo(f"Wrote {path}")
