"""The `grauzone` command. Each command imports what it needs when it runs, which keeps `--help` quick."""

from typing import Any

import typer
from typer.core import TyperGroup

from app.access.commands import keys
from app.audit.commands import audit
from app.commands import serve
from app.files.commands import import_backlog, score
from app.queue.commands import export, rescore


class ExplainingGroup(TyperGroup):
    """Prints an error that the user can put right as a message, not as a traceback."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except (typer.Exit, typer.Abort):
            raise
        except Exception as error:
            if (message := _message_for_user(error)) is None:
                raise
            typer.echo(f"Error: {message}", err=True)
            raise typer.Exit(1) from error


def _message_for_user(error: Exception) -> str | None:
    from pydantic import ValidationError

    from app.errors import Problem
    from app.filters.folder import DamagedFilterError
    from app.settings import Settings, describe_invalid

    if isinstance(error, ValidationError) and error.title == Settings.__name__:
        return describe_invalid(error)
    return str(error) if isinstance(error, Problem | DamagedFilterError) else None


cli = typer.Typer(
    cls=ExplainingGroup,
    no_args_is_help=True,
    add_completion=False,
    # Importing Rich would double the time of `--help`.
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)


@cli.callback()
def grauzone() -> None:
    """Moderate German comments with filters that show their politics."""


cli.command()(serve)
cli.command()(score)
cli.command()(audit)
cli.command("import")(import_backlog)
cli.command()(export)
cli.command()(rescore)
cli.add_typer(keys, name="keys")
