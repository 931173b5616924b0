"""`grauzone copy`."""

from typing import Annotated

import typer


def copy(
    source: Annotated[str, typer.Argument(metavar="FROM", help="A SQLite file, or a database's URL.")],
    target: Annotated[str, typer.Argument(metavar="TO", help="Likewise. A file is made if it is missing.")],
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite a target that holds data.")] = False,
) -> None:
    """Copy a whole database: back it up, restore it, or move it to PostgreSQL."""
    from app.db.copying.service import Place, copy_database

    places = Place.named(source), Place.named(target)
    copied = copy_database(*places, replace=replace)
    if copied.damaged_file:
        typer.echo(f"The file in its place was damaged, and is kept as {copied.damaged_file}.", err=True)
    typer.echo(f"Copied {copied.rows:,} rows from {places[0]} to {places[1]}.")
