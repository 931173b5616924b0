"""`grauzone score`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from app.files.options import reads_file
from app.files.source import Format, Source

if TYPE_CHECKING:
    from app.filters.protocol import Filter


@reads_file
def score(
    source: Source,
    names: Annotated[
        list[str] | None,
        typer.Option("--filter", "-f", metavar="NAME", help="Repeatable.", show_default="neutral"),
    ] = None,
    every_filter: Annotated[bool, typer.Option("--all", help="Score with every filter.")] = False,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            dir_okay=False,
            help="A .csv, .tsv, .jsonl or .xlsx file.",
            show_default="standard output",
        ),
    ] = None,
    output_format: Annotated[
        Literal["csv", "tsv", "jsonl"] | None,
        typer.Option(help="The format, where the output's name does not tell it."),
    ] = None,
    text: Annotated[str | None, typer.Option(help="Score this text in place of a file.")] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Mark the words of --text that count.")] = False,
) -> None:
    """Add scores and verdicts to a file of comments. Needs no server."""
    if text is not None and (source != Source() or output or output_format):
        raise typer.BadParameter("it takes no file, to read or to write.", param_hint="--text")
    if explain and text is None:
        raise typer.BadParameter('it explains one text: pass --text "...".', param_hint="--explain")
    if names and every_filter:
        raise typer.BadParameter("pass either it or --filter.", param_hint="--all")

    from app.cli.catalogue import open_catalogue
    from app.filters.catalogue import DEFAULT_FILTER
    from app.settings import Settings

    settings = Settings()
    catalogue = open_catalogue(settings, names or ())
    names = catalogue.names if every_filter else names or [DEFAULT_FILTER]
    filters = [catalogue.get(name) for name in dict.fromkeys(names)]
    if text is not None:
        from app.cli.marking import print_verdicts

        print_verdicts(text, filters, explained=explain)
    else:
        format = Format(output_format) if output_format else None
        _score_file(source, filters, None if output == Path("-") else output, format, settings.batch_threads)


def _score_file(
    source: Source, filters: list["Filter"], output: Path | None, format: Format | None, threads: int
) -> None:
    from app.files.progress import open_with_progress
    from app.files.writers import open_writer, refuse_to_overwrite
    from app.scoring.bulk import added_columns, score_rows

    refuse_to_overwrite(source, output)
    rows = 0
    with (
        open_with_progress(source, hidden=output is None and sys.stdout.isatty()) as (table, report),
        open_writer(table, added_columns(filters), output, format) as write,
    ):
        for batch in score_rows(table, filters, threads):
            write(batch)
            rows += len(batch)
            report(rows)
    typer.echo(f"{table.account()}\nWrote {rows:,} rows to {output or 'standard output'}.", err=True)
