"""`grauzone keys`. These work on the database itself, so they need neither a server nor a key."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from app.access.roles import Role

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from app.access.schemas import Key

keys = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Make, list and revoke keys.")

Name = Annotated[str, typer.Argument(help="The person or program that holds the key.")]
OfSite = Annotated[str | None, typer.Option("--site", metavar="NAME", help="Only among this site's keys.")]


@keys.command()
def create(
    name: Name,
    role: Annotated[Role, typer.Option(help="A client submits, a moderator decides, an admin does all.")],
    filter: Annotated[str | None, typer.Option(help="Used where a request names none.")] = None,
    approve_below: Annotated[
        float | None, typer.Option(min=0, max=1, help="Approve this key's comments below a score.")
    ] = None,
    reject_above: Annotated[
        float | None, typer.Option(min=0, max=1, help="Reject this key's comments above a score.")
    ] = None,
    sites: Annotated[
        list[str] | None,
        typer.Option(
            "--site", metavar="NAME", help="Repeatable. Without it: default, or for an admin every site."
        ),
    ] = None,
) -> None:
    """Make a key and print it, this once."""
    from pydantic import ValidationError

    from app.access.schemas import KeyRequest
    from app.access.service import COMMAND_LINE, create_key
    from app.db.database import one_transaction
    from app.filters.catalogue import Catalogue
    from app.settings import Settings

    try:
        request = KeyRequest(
            name=name,
            role=role,
            filter=filter,
            approve_below=approve_below,
            reject_above=reject_above,
            sites=sites or [],
        )
    except ValidationError as error:
        invalid = error.errors()[0]
        raise typer.BadParameter(invalid["msg"], param_hint=str(invalid["loc"][0])) from error
    settings = Settings()
    with one_transaction(settings) as connection:
        key = create_key(connection, Catalogue.open(settings.filters_dir), COMMAND_LINE, request)
    typer.echo(f"Made the {role} key {key.name!r}. It is not shown again:", err=True)
    typer.echo(key.secret)


@keys.command("list")
def list_keys(site: OfSite = None) -> None:
    """Show all keys, without their secrets."""
    from rich.console import Console
    from rich.table import Table

    from app.db.database import one_transaction
    from app.settings import Settings

    table = Table(
        "name", "role", "sites", "begins", "filter", "approve <", "reject >", "made", "revoked", box=None
    )
    with one_transaction(Settings()) as connection:
        for key in _keys_of(connection, site):
            dates = [moment and moment.date() for moment in (key.created_at, key.revoked_at)]
            cells = [
                key.name,
                key.role,
                ", ".join(key.sites) or "(all)",
                key.hint,
                key.filter,
                key.approve_below,
                key.reject_above,
                *dates,
            ]
            table.add_row(*("" if cell is None else str(cell) for cell in cells))
    Console(markup=False, emoji=False, width=None if sys.stdout.isatty() else 240).print(table)


@keys.command()
def revoke(name: Name, site: OfSite = None) -> None:
    """Stop a key, on every replica within seconds."""
    from app.access.service import COMMAND_LINE, revoke_key
    from app.db.database import one_transaction
    from app.errors import Conflict, NotFound
    from app.settings import Settings

    with one_transaction(Settings()) as connection:
        ids = [
            key.id for key in _keys_of(connection, site) if key.id and key.name == name and not key.revoked_at
        ]
        if len(ids) > 1:
            raise Conflict(f"Several sites have a key named {name!r}. Say which with --site.")
        if not ids:
            raise NotFound(f"No key in force is named {name!r}. `grauzone keys list` shows them all.")
        revoke_key(connection, COMMAND_LINE, ids[0])
    typer.echo(f"Revoked the key {name!r}.", err=True)


def _keys_of(connection: "Connection", site: str | None) -> list["Key"]:
    from app.access import repository
    from app.access.schemas import UnknownSiteError

    if site and site not in repository.site_names(connection):
        raise UnknownSiteError(site)
    return [key for key in repository.list_keys(connection) if not site or site in key.sites]
