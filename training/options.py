"""The options that the commands of `grauzone-train` share."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from platformdirs import user_cache_path

if TYPE_CHECKING:
    from training.corpora.library import Corpora

ScoresOption = Annotated[
    Path | None,
    typer.Option(exists=True, file_okay=False, help="What `teacher` wrote.", show_default="the shipped ones"),
]


@dataclass(frozen=True)
class DataOptions:
    workspace: Path
    folder: Path | None
    excluded: frozenset[str]


def read_data_options(
    context: typer.Context,
    corpora: Annotated[
        Path | None,
        typer.Option(
            envvar="GRAUZONE_CORPORA",
            exists=True,
            file_okay=False,
            help="A folder with each corpus as NAME.tar.gz. Without it they are downloaded.",
        ),
    ] = None,
    workspace: Annotated[
        Path | None,
        typer.Option(
            envvar="GRAUZONE_WORKSPACE",
            file_okay=False,
            help="Where stages store their results.",
            show_default="the user's cache folder",
        ),
    ] = None,
    exclude: Annotated[list[str] | None, typer.Option(help="A corpus to leave out. Repeatable.")] = None,
) -> None:
    """Train, export and evaluate Grauzone's filters."""
    context.obj = DataOptions(workspace or user_cache_path("grauzone"), corpora, frozenset(exclude or ()))


def open_corpora(context: typer.Context) -> "Corpora":
    """The corpora, and through them the workspace, that the command line names."""
    from training.corpora.library import Corpora
    from training.corpora.sources import SOURCES
    from training.workspace import Workspace

    options: DataOptions = context.obj
    if unknown := options.excluded - SOURCES.keys():
        raise typer.BadParameter(f"{min(unknown)} is none of {', '.join(SOURCES)}", param_hint="--exclude")
    return Corpora(Workspace(options.workspace), options.folder, options.excluded)


def finished_scores(scores: Path | None) -> Path:
    from training.transfer.scores import RESULTS_FILE, SHIPPED_SCORES, STAGES

    scores = scores or SHIPPED_SCORES
    if not all((scores / stage / RESULTS_FILE).exists() for stage in STAGES):
        raise typer.BadParameter(f"`teacher` has not finished writing to {scores}", param_hint="--scores")
    return scores
