"""The `grauzone-train` command. Each command imports what it needs when it runs."""

from pathlib import Path
from typing import Any

from app.cli.command_line import ExplainingGroup, command_line
from training.errors import TrainingError
from training.evaluate.commands import evaluate
from training.grading.commands import grades
from training.options import read_data_options
from training.paper.commands import paper
from training.student.commands import served
from training.study.commands import study
from training.svm.commands import svm, svm_study
from training.teacher.commands import teacher

_IS_CLONE = (Path(__file__).parents[1] / "pyproject.toml").exists()
# The others read scores, labels or invented comments, which a wheel leaves out.
_NEED_CORPORA_ONLY = ("paper", "study", "svm-study")


class TrainingGroup(ExplainingGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, command, rest = super().resolve_command(ctx, args)
        if not _IS_CLONE and name not in _NEED_CORPORA_ONLY:
            raise TrainingError(f"`{name}` reads data that only the repository holds. Run it in a clone.")
        return name, command, rest

    def message_for_user(self, error: Exception) -> str | None:
        if isinstance(error, ModuleNotFoundError):
            extra = "teacher" if error.name in ("torch", "transformers") else "training"
            return f"{error}. Install Grauzone with the extra `{extra}`."
        return str(error) if isinstance(error, TrainingError) else super().message_for_user(error)


cli = command_line("Train, export and evaluate Grauzone's filters.", read_data_options, TrainingGroup)
for command in (served, evaluate, teacher, paper, study, svm, svm_study):
    cli.command()(command)
cli.add_typer(grades, name="grades")
