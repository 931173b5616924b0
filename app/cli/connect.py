"""`grauzone connect`. It works on the database itself, and a running server takes it from there."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from app.access.roles import DEFAULT_SITE
from app.cli.sites import SiteOption

if TYPE_CHECKING:
    from app.connectors.schemas import Connector

connect = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Connect a comment system.")


@connect.command()
def wordpress(
    url: Annotated[str, typer.Argument(help="The site's address, such as https://zeitung.example.")],
    user: Annotated[str, typer.Option(prompt="WordPress user", help="One with the role Editor.")],
    history: Annotated[
        bool, typer.Option("--history", help="Also bring in past comments with their decisions.")
    ] = False,
    site: SiteOption = DEFAULT_SITE,
) -> None:
    """Moderate a WordPress's held comments. Asks for an application password, or reads it from a pipe."""
    import asyncio

    from pydantic import ValidationError

    from app.access.service import COMMAND_LINE
    from app.cli.offline import open_directory
    from app.connectors import service
    from app.connectors.schemas import ConnectRequest
    from app.filters.catalogue import Catalogue
    from app.settings import Settings

    given = {"platform": "wordpress", "url": url, "user": user, "password": _password(), "history": history}
    try:
        request = ConnectRequest.model_validate(given)
    except ValidationError as error:
        invalid = error.errors()[0]
        message = invalid["msg"].removeprefix("Value error, ")
        raise typer.BadParameter(message, param_hint=str(invalid["loc"][0])) from None
    settings = Settings()
    catalogue = Catalogue.open(settings.filters_dir)
    with open_directory(settings, catalogue) as directory:
        opened = asyncio.run(directory.open(site))
        connector = asyncio.run(service.connect(opened, catalogue, COMMAND_LINE, request))
    _show(connector)
    typer.echo("While `grauzone serve` runs, held comments arrive within seconds.")


@connect.command()
def status(site: SiteOption = DEFAULT_SITE) -> None:
    """Show how the connector does. Exits with 1 unless it is connected and has no failure."""
    from app.cli.offline import open_directory
    from app.connectors.service import describe
    from app.settings import Settings

    with open_directory(Settings()) as directory, directory.database.reading() as connection:
        connector = describe(directory.load(connection, [site])[0].scope(connection))
    _show(connector)
    if connector.connected:
        at = connector.last_success_at
        typer.echo(f"Last success: {at:%Y-%m-%d %H:%M:%S} UTC" if at else "No server has run it yet.")
    typer.echo(f"Decisions waiting: {connector.waiting:,}")
    if connector.failure or not connector.connected:
        raise typer.Exit(1)


@connect.command()
def remove(site: SiteOption = DEFAULT_SITE) -> None:
    """Stop, and forget the password. Decisions wait until the site is connected again."""
    from app.cli.offline import open_directory
    from app.connectors.service import disconnect
    from app.settings import Settings

    with open_directory(Settings()) as directory, directory.database.writing() as connection:
        _show(disconnect(directory.load(connection, [site])[0].scope(connection)))


def _password() -> str:
    """Never an option, which the shell's history and the list of processes would show."""
    typed: str = (
        typer.prompt("Application password", hide_input=True) if sys.stdin.isatty() else sys.stdin.readline()
    )
    return typed.strip()


def _show(connector: "Connector") -> None:
    if not connector.connected:
        typer.echo("Not connected.")
        return
    typer.echo(f"Connected to {connector.url} as {connector.user}.")
    if connector.holds_new_comments is False:
        typer.echo("Warning: when last checked, it published some comments without holding them.")
    elif connector.holds_new_comments is None:
        typer.echo("Whether it holds new comments could not be checked.")
    if connector.advice:
        typer.echo(f"{connector.advice} Connecting again repeats the check.")
    if connector.failure:
        typer.echo(f"Failing: {connector.failure.detail}")
    if connector.importing or connector.imported:
        typer.echo(f"Past comments: {connector.imported:,}{' so far' * connector.importing}")
