"""The yearly transparency report."""

from pathlib import Path
from typing import Annotated

import typer

from app.access.roles import DEFAULT_SITE
from app.cli.sites import SiteOption


def report(
    year: Annotated[int, typer.Option(min=2000, max=2999, help="In UTC.", show_default=False)],
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", dir_okay=False, help="A page (*.html), or its figures (*.csv, *.json)."
        ),
    ],
    site: SiteOption = DEFAULT_SITE,
) -> None:
    """Write a year's decisions, notices and appeals, for the site to publish."""
    import asyncio

    from app.cli.offline import open_queue
    from app.files.writers import open_output
    from app.queue.transparency.layout import as_csv, as_page
    from app.queue.transparency.service import read_report
    from app.settings import Settings

    suffix = output.suffix.lower()
    if suffix not in (".html", ".htm", ".csv", ".json"):
        raise typer.BadParameter("name a .html, .csv or .json file.", param_hint="--output")
    with open_queue(Settings()) as (scoring, directory):
        opened = asyncio.run(directory.open(site))
        made = asyncio.run(opened.read(read_report, scoring.catalogue, year))
    lay_out = as_csv if suffix == ".csv" else as_page
    with open_output(output) as file:
        language = opened.policy.house_rules.language
        file.write(
            (made.model_dump_json(indent=2) if suffix == ".json" else lay_out(made, language)).encode()
        )
    typer.echo(f"Wrote {output}: {made.comments:,} comments in {year}.")
