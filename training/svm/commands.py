"""`grauzone-train svm` and `grauzone-train svm-study`."""

from pathlib import Path
from typing import Annotated

import typer

from training.options import open_corpora


def svm(
    context: typer.Context,
    out: Annotated[Path, typer.Option(file_okay=False, help="Gets the folder svm.")],
) -> None:
    """Train and export the filter `svm`, the ensemble of Scheffler et al. 2018."""
    from training.svm.data import Material
    from training.svm.shipping import ship

    folder = ship(Material(open_corpora(context)), out / "svm")
    typer.echo(f"{folder.path}:")
    for name, value in folder.card.figures.items():
        typer.echo(f"  {name} {value:.3f}")


def svm_study(context: typer.Context) -> None:
    """Reproduce the tables of Scheffler et al. 2018 and print them beside the published figures."""
    from training.svm import study
    from training.svm.data import Material, labels
    from training.svm.tables import study_tables

    material = Material(open_corpora(context))
    posts, test = material.training_posts("germeval2018"), material.corpora.split("test", "germeval2018")

    def run() -> study.Study:
        return study.run_study(material.dataset(posts), material.tag(test), labels(test))

    for heading, table in study_tables(material.stage("svm-study", run, posts, test, study)).items():
        typer.echo(f"### {heading}\n\n{table}\n")
