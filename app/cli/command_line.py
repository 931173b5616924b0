"""What every command line of the project shares."""

from collections.abc import Callable
from typing import Any

import typer
from typer.core import TyperGroup

from app.files.source import FileError


class ExplainingGroup(TyperGroup):
    """Prints an error that the user can put right as a message, not as a traceback."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except (typer.Exit, typer.Abort):
            raise
        except Exception as error:
            if (message := self.message_for_user(error)) is None:
                raise
            typer.echo(f"Error: {message}", err=True)
            raise typer.Exit(1) from error

    def message_for_user(self, error: Exception) -> str | None:
        from pydantic import ValidationError

        from app.errors import Problem
        from app.filters.folder import DamagedFilterError
        from app.settings import Settings, describe_invalid

        if isinstance(error, ValidationError) and error.title == Settings.__name__:
            return describe_invalid(error)
        return str(error) if isinstance(error, Problem | DamagedFilterError | FileError) else None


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
