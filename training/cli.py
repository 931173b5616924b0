"""The `grauzone-train` command. Each command imports what it needs when it runs."""

from typing import Any

import typer
from typer.core import TyperGroup

from training.brands.commands import brand
from training.errors import TrainingError
from training.evaluate.commands import evaluate
from training.options import read_data_options
from training.paper.commands import paper
from training.student.commands import served
from training.study.commands import study
from training.svm.commands import svm, svm_study
from training.teacher.commands import teacher


class ExplainingGroup(TyperGroup):
    """Prints an error that the user can put right as a message, not as a traceback."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except ModuleNotFoundError as error:
            extra = "teacher" if error.name in ("torch", "transformers") else "training"
            raise SystemExit(f"Error: {error}. Install Grauzone with the extra `{extra}`.") from error
        except TrainingError as error:
            raise SystemExit(f"Error: {error}") from error


cli = typer.Typer(
    cls=ExplainingGroup,
    callback=read_data_options,
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for command in (brand, served, evaluate, teacher, paper, study, svm, svm_study):
    cli.command()(command)
