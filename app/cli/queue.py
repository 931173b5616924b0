"""Commands that work on the queue's database, beside a running server or without one."""

from pathlib import Path
from typing import IO, Annotated

import typer

from app.access.roles import DEFAULT_SITE
from app.cli.sites import SiteOption
from app.files.source import Format
from app.queue.export.formats import ExportFormat


def rescore(
    decided: Annotated[
        bool,
        typer.Option("--decided", help="Decided comments and feedback too, for the statistics."),
    ] = False,
    site: Annotated[
        str | None, typer.Option(metavar="NAME", show_default="all", help="Only this one.")
    ] = None,
) -> None:
    """Rank pending comments again after a filter has changed."""
    import asyncio

    from rich.console import Console

    from app.cli.offline import open_queue
    from app.queue import rescore
    from app.queue.fields import STATUSES
    from app.scoring.service import ScoringService
    from app.settings import Settings
    from app.sites.directory import Directory

    async def run(scoring: ScoringService, directory: Directory) -> int:
        total = 0
        with Console(stderr=True).status("Looking for outdated scores") as status:
            for each in await directory.open_all([site] if site else None):
                async for count in rescore.rescore(scoring, each, STATUSES if decided else ["pending"]):
                    total += count
                    status.update(f"Ranked {total:,} comments")
        return total

    with open_queue(Settings()) as (scoring, directory):
        typer.echo(f"Comments ranked again: {asyncio.run(run(scoring, directory)):,}")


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
    site: SiteOption = DEFAULT_SITE,
) -> None:
    """Write the moderators' decisions and feedback, with their texts."""
    import asyncio

    from app.cli.offline import open_directory
    from app.files.writers import open_output
    from app.queue.export.decisions import export_decisions
    from app.settings import Settings
    from app.sites.site import Site

    named = Format.of(output) if output else None
    if named in (Format.TSV, Format.XLSX):
        raise typer.BadParameter(
            "name a .jsonl or .csv file, the latter with --format excel for Excel.", param_hint="--output"
        )
    by_name = ExportFormat.CSV if named is Format.CSV else ExportFormat.JSONL

    async def run(opened: Site, file: IO[bytes]) -> None:
        async for lines in export_decisions(opened, format or by_name, everything):
            file.write(lines.encode())

    with open_directory(Settings()) as directory:
        opened = asyncio.run(directory.open(site))
        with open_output(output) as file:
            asyncio.run(run(opened, file))
