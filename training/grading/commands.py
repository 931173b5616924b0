"""`grauzone-train grades`: `ask`, `read` and `show`."""

from enum import StrEnum
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from training.errors import TrainingError
from training.options import open_corpora

grades = typer.Typer(
    help="Have a language model label real texts, and inspect its labels.", no_args_is_help=True
)

Rubric = StrEnum("Rubric", ["offence", "voice"])
Corpus = Annotated[str, typer.Argument(help="The corpus's name, or `debates` for the invented ones.")]
Limit = Annotated[int, typer.Option(min=1, help="The most texts to print.")]
Clauses = Annotated[bool, typer.Option("--clauses", help="The training texts' clauses, each as a text.")]


@grades.command()
def ask(
    context: typer.Context, rubric: Rubric, corpus: Corpus, limit: Limit = 400, clauses: Clauses = False
) -> None:
    """Print the rubric and numbered texts that have no label yet."""
    from app.text.words import normalise
    from training.grading.schemes import SCHEMES
    from training.grading.texts import gradable_texts

    scheme = SCHEMES[rubric]
    known, texts = scheme.read(), gradable_texts(open_corpora(context), corpus, rubric, clauses)
    typer.echo(scheme.rubric)
    unlabelled = ((number, text) for number, (digest, text) in enumerate(texts) if digest not in known)
    for number, text in islice(unlabelled, limit):
        typer.echo(f"{number} {normalise(text)}")


@grades.command()
def read(
    context: typer.Context,
    rubric: Rubric,
    corpus: Corpus,
    answers: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="The model's reply to `ask`.")],
    clauses: Clauses = False,
) -> None:
    """Add the answers to the committed labels."""
    from training.grading.schemes import SCHEMES
    from training.grading.texts import gradable_texts

    scheme, texts = SCHEMES[rubric], gradable_texts(open_corpora(context), corpus, rubric, clauses)
    found = scheme.parse(answers.read_text("utf-8-sig", errors="replace"))
    if max(found, default=-1) >= len(texts):
        raise TrainingError(f"{corpus} has no text number {max(found)}.")
    scheme.add({texts[number][0]: answer for number, answer in found.items()})
    typer.echo(f"Added {len(found):,} labels to {scheme.path}")


@grades.command()
def show(
    context: typer.Context, rubric: Rubric, corpus: Corpus, limit: Limit = 400, clauses: Clauses = False
) -> None:
    """Print labels beside their texts."""
    from app.text.words import normalise
    from training.grading.schemes import SCHEMES
    from training.grading.texts import gradable_texts

    known, texts = SCHEMES[rubric].read(), gradable_texts(open_corpora(context), corpus, rubric, clauses)
    for digest, text in islice((entry for entry in texts if entry[0] in known), limit):
        typer.echo(f"{known[digest]}\t{normalise(text)}")
