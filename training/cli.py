"""The `grauzone-train` command. Each command imports what it needs when it runs."""

from app.cli.command_line import ExplainingGroup, command_line
from training.brands.commands import brand
from training.errors import TrainingError
from training.evaluate.commands import evaluate
from training.options import read_data_options
from training.paper.commands import paper
from training.student.commands import served
from training.study.commands import study
from training.svm.commands import svm, svm_study
from training.teacher.commands import teacher


class TrainingGroup(ExplainingGroup):
    def message_for_user(self, error: Exception) -> str | None:
        if isinstance(error, ModuleNotFoundError):
            extra = "teacher" if error.name in ("torch", "transformers") else "training"
            return f"{error}. Install Grauzone with the extra `{extra}`."
        return str(error) if isinstance(error, TrainingError) else super().message_for_user(error)


cli = command_line("Train, export and evaluate Grauzone's filters.", read_data_options, TrainingGroup)
for command in (brand, served, evaluate, teacher, paper, study, svm, svm_study):
    cli.command()(command)
