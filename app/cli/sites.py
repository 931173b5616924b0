"""`grauzone sites`, and the option by which other commands name a site."""

from typing import Annotated

import typer

sites = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Add and list sites.")

SiteOption = Annotated[str, typer.Option("--site", metavar="NAME", help="Where there are several.")]


@sites.command()
def create(name: Annotated[str, typer.Argument(help="Such as sport or zeitung.example.")]) -> None:
    """Add a site, with an empty queue and the default policy."""
    from pydantic import ValidationError

    from app.access.service import COMMAND_LINE
    from app.db.database import one_transaction
    from app.settings import Settings
    from app.sites.schemas import SiteRequest
    from app.sites.service import create_site

    try:
        request = SiteRequest(name=name)
    except ValidationError as error:
        raise typer.BadParameter(
            "take up to 63 of a-z and 0-9, with '.', '_' or '-' between them.", param_hint="name"
        ) from error
    with one_transaction(Settings()) as connection:
        create_site(connection, COMMAND_LINE, request.name)
    typer.echo(
        f"Added the site {name!r}. Next: uv run grauzone keys create NAME --role client --site {name}",
        err=True,
    )


@sites.command("list")
def list_sites() -> None:
    """Print each site's name."""
    from app.db.database import one_transaction
    from app.settings import Settings
    from app.sites import repository

    with one_transaction(Settings()) as connection:
        typer.echo("\n".join(site.name for site in repository.list_sites(connection)))
