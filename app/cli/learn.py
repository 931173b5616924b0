"""`grauzone learn`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from app.cli.savings import MissRateOption, RejectedShareOption
from app.files.options import reads_file
from app.files.source import DecisionColumn, Source
from app.filters.miss_rates import DEFAULT_MISS_RATE

_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")


@reads_file
def learn(
    name: Annotated[str, typer.Argument(help="The new filter's name.")],
    source: Source,
    decisions: DecisionColumn,
    out: Annotated[
        Path,
        typer.Option(envvar="GRAUZONE_FILTERS_DIR", file_okay=False, help="The folder of your own filters."),
    ] = Path("filters"),
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite your filter of this name.")] = False,
    time_column: Annotated[
        str | None,
        typer.Option(help="The column that says when a comment was written; 'none' if later rows are newer."),
    ] = None,
    miss_rate: MissRateOption = DEFAULT_MISS_RATE,
    rejected_share: RejectedShareOption = None,
) -> None:
    """Make a filter from your moderators' decisions, or from the comments that your community accepts."""
    from app.files.comments import read_comments
    from app.files.replacing import replacing_folder
    from app.filters.catalogue import shipped_names
    from app.filters.folder import MANIFEST_FILE
    from app.learning.from_file import learn_filter
    from app.learning.training.decided import Decided

    path = out / name
    if not _NAME.fullmatch(name):
        raise typer.BadParameter("use up to 40 small letters, digits, - and _.", param_hint="NAME")
    if name in shipped_names():
        raise typer.BadParameter(f"{name} is a shipped filter; choose another name.", param_hint="NAME")
    if path.exists() and not (path / MANIFEST_FILE).exists():
        raise typer.BadParameter(f"{path} exists and is no filter; choose another name.", param_hint="NAME")
    if path.exists() and not replace:
        raise typer.BadParameter(f"{path} exists; pass --replace to overwrite it.", param_hint="NAME")

    comments = read_comments(
        source, decisions, accepted_by_default=True, by_age=True, time_column=time_column
    )
    decided = [
        Decided(comment.text, not comment.accepted) for comment in comments if comment.accepted is not None
    ]
    try:
        with replacing_folder(path) as draft:
            report = learn_filter(draft, decided, miss_rate, rejected_share)
    except OSError as error:
        raise typer.BadParameter(
            f"{path} cannot be written: {error.strerror}.", param_hint="--out"
        ) from error
    typer.echo(f"{report}\n\nWrote {path}. Serve it with GRAUZONE_FILTERS_DIR={out}")
