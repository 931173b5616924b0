"""Commands that work on the queue's database, beside a running server or without one."""

from contextlib import closing
from pathlib import Path
from typing import IO, Annotated

import typer

from app.files.source import Format
from app.queue.export.formats import ExportFormat


def rescore(
    decided: Annotated[
        bool,
        typer.Option("--decided", help="Decided comments and feedback too, for the statistics."),
    ] = False,
) -> None:
    """Rank pending comments again after a filter has changed."""
    import asyncio

    from rich.console import Console

    from app.cli.offline import open_queue
    from app.queue import rescore
    from app.queue.fields import STATUSES
    from app.queue.queue import Queue
    from app.settings import Settings

    async def run(queue: Queue) -> int:
        total = 0
        with Console(stderr=True).status("Looking for outdated scores") as status:
            async for count in rescore.rescore(queue, STATUSES if decided else ["pending"]):
                total += count
                status.update(f"Ranked {total:,} comments")
        return total

    with open_queue(Settings()) as queue:
        typer.echo(f"Comments ranked again: {asyncio.run(run(queue)):,}")


def export(
    output: Annotated[
        Path | None, typer.Option("--output", "-o", dir_okay=False, help="Instead of standard output.")
    ] = None,
    format: Annotated[
        ExportFormat | None, typer.Option(help="By default csv for an output named *.csv, else jsonl.")
    ] = None,
    everything: Annotated[
        bool, typer.Option("--everything", help="Automatic decisions and pending comments too.")
    ] = False,
) -> None:
    """Write the moderators' decisions and feedback, with their texts."""
    import asyncio

    from app.db.database import Database
    from app.files.writers import open_output
    from app.queue.export.decisions import export_decisions
    from app.settings import Settings

    named = Format.of(output) if output else None
    if named in (Format.TSV, Format.XLSX):
        raise typer.BadParameter(
            "name a .jsonl or .csv file, the latter with --format excel for Excel.", param_hint="--output"
        )
    by_name = ExportFormat.CSV if named is Format.CSV else ExportFormat.JSONL

    async def run(database: Database, file: IO[bytes]) -> None:
        async for lines in export_decisions(database, format or by_name, everything):
            file.write(lines.encode())

    with closing(Database(Settings())) as database:
        database.migrate()
        with open_output(output) as file:
            asyncio.run(run(database, file))
