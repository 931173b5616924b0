"""What every command line of the project shares."""

import errno
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import typer
from typer.core import TyperGroup

from app.files.source import FileError

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class ExplainingGroup(TyperGroup):
    """Prints an error that the user can put right as a message, not as a traceback."""

    def invoke(self, ctx: Any) -> Any:
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
            return result
        except (typer.Exit, typer.Abort):
            raise
        except Exception as error:
            if (message := self.message_for_user(error)) is None:
                raise
            _drop_unwritable_output()
            typer.echo(f"Error: {message}", err=True)
            raise typer.Exit(1) from error

    def message_for_user(self, error: Exception) -> str | None:
        from pydantic import ValidationError

        from app.access.schemas import UnknownSiteError
        from app.errors import Problem
        from app.filters.folder import DamagedFilterError
        from app.settings import Settings, describe_invalid

        if isinstance(error, OSError) and error.errno in _NO_ROOM:
            return f"{error.filename or 'The output'} cannot be written: {error.strerror}."
        if isinstance(error, ValidationError) and error.title == Settings.__name__:
            return describe_invalid(error)
        if isinstance(error, UnknownSiteError):
            return f"There is no site {error.name!r}. `grauzone sites list` shows them all."
        return str(error) if isinstance(error, Problem | DamagedFilterError | FileError) else None


def _drop_unwritable_output() -> None:
    """Python would try again as it exits, and print that failure too."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            sys.stdout.close()


def command_line(
    summary: str, shared_options: Callable[..., None] | None = None, group: type[TyperGroup] = ExplainingGroup
) -> typer.Typer:
    return typer.Typer(
        cls=group,
        help=summary,
        callback=shared_options,
        no_args_is_help=True,
        add_completion=False,
        # Importing Rich would double the time of `--help`.
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )
