"""`grauzone-train brand`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from app.files.options import reads_file
from app.files.source import DecisionColumn, Source

_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")


@reads_file
def brand(
    name: Annotated[str, typer.Argument(help="The new filter's name.")],
    source: Source,
    decisions: DecisionColumn,
    out: Annotated[
        Path,
        typer.Option(envvar="GRAUZONE_FILTERS_DIR", file_okay=False, help="The folder of your own filters."),
    ] = Path("filters"),
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite your filter of this name.")] = False,
) -> None:
    """Make a filter from the comments that your community accepts, or from your moderators' decisions."""
    from app.files.comments import read_comments
    from app.filters.catalogue import Catalogue
    from training.brands.community import brand_community

    if not _NAME.fullmatch(name):
        raise typer.BadParameter("use up to 40 small letters, digits, - and _", param_hint="NAME")
    if name in Catalogue.open().names:
        raise typer.BadParameter(f"{name} is a shipped filter; choose another name", param_hint="NAME")
    if (out / name).exists() and not replace:
        raise typer.BadParameter(f"{out / name} exists; pass --replace to overwrite it", param_hint="NAME")
    typer.echo(brand_community(out / name, read_comments(source, decisions, accepted_by_default=True)))
    typer.echo(f"\nWrote {out / name}. Serve it with GRAUZONE_FILTERS_DIR={out}")
