import sys
from contextlib import suppress

import typer

from app.access.repository import list_keys
from app.access.roles import Role
from app.access.schemas import KeyRequest
from app.access.service import COMMAND_LINE, create_key
from app.db.database import DatabaseUnavailableError, one_transaction
from app.filters.catalogue import Catalogue
from app.settings import Settings

_NAME = "admin"


def offer_first_key(settings: Settings) -> None:
    """Where there is no admin key yet, make one for a person at a terminal. A log must not hold one."""
    message = None
    with suppress(DatabaseUnavailableError):
        with one_transaction(settings) as connection:
            keys = list_keys(connection)
            if settings.admin_key or any(key.role is Role.ADMIN or key.name == _NAME for key in keys):
                return
            if sys.stderr.isatty():
                catalogue = Catalogue.open(settings.filters_dir)
                key = create_key(connection, catalogue, COMMAND_LINE, KeyRequest(name=_NAME, role=Role.ADMIN))
                message = (
                    f"Your admin key, for the queue and the console. It is shown only once:\n{key.secret}"
                )
        typer.echo(
            message or "The queue needs a key: uv run grauzone keys create admin --role admin", err=True
        )
