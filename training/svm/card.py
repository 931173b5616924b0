"""The folder of the filter `svm`, with its card."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import jinja2

from app.filters.folder import Card, DataSource, FilterFolder, Stance
from app.filters.protocol import THRESHOLD, Flags, Floats
from app.filters.svm.graph import MODELS
from training.corpora.library import GERMEVAL
from training.corpora.sources import SOURCES
from training.evaluate.metrics import (
    RESAMPLES,
    Proportion,
    bootstrap,
    calibration_error,
    macro_f1,
    official_f1,
)
from training.evaluate.tables import markdown_table
from training.labels import PRETRAINED
from training.svm import lexicons, vectors
from training.svm.data import LIBRARIES, OTHERWISE_LABELLED, SWEAR_WORDS, UNLABELLED
from training.svm.designs import Design

TARGET = 0.74
"""In the official measure, on GermEval 2018's test file."""

STANCE = Stance(
    en="A second opinion: three linear models vote on what GermEval's annotators would call offensive.",
    de="Eine Zweitmeinung: Drei lineare Modelle stimmen darüber ab, was bei GermEval als beleidigend gälte.",
)
_OTHER_SOURCES = (
    DataSource(
        name="invented sentences", licence="part of Grauzone", credit="model-written and model-labelled"
    ),
    DataSource(name=PRETRAINED, licence="MIT", credit="deepset"),
    DataSource(name="TextBlob's sentiment lexicon", licence="PDDL", credit="De Smedt and Daelemans"),
    DataSource(name="stop-words", licence="BSD-3-Clause", credit="the stop-words contributors"),
)


@dataclass(frozen=True)
class Verdicts:
    gold: Flags
    votes: Mapping[str, Flags]
    scores: Floats

    @property
    def flagged(self) -> Flags:
        return self.scores >= THRESHOLD


@dataclass(frozen=True)
class Report:
    groups_flagged: Proportion
    designs: Sequence[Design]
    training_texts: int
    validation: Mapping[str, float]
    tests: Mapping[str, Verdicts]
    deviation: float
    excluded: frozenset[str]


def write_filter(path: Path, files: Mapping[str, bytes], report: Report) -> FilterFolder:
    corpora = (*GERMEVAL, SWEAR_WORDS, *UNLABELLED, *OTHERWISE_LABELLED)
    data = [SOURCES[name].citation for name in corpora if name not in report.excluded]
    card = Card(stance=STANCE, data=[*data, *_OTHER_SOURCES], figures=_figures(report))
    folder = FilterFolder.write(path, "svm", files, card)
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__, "."),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    page = templates.get_template("card.md.jinja").render(
        folder=folder,
        report=report,
        target=TARGET,
        resamples=RESAMPLES,
        tests=_test_table(report),
        models=_model_table(report),
        data=markdown_table(
            ("source", "licence", "credit"), ((item.name, item.licence, item.credit) for item in card.data)
        ),
        libraries=[f"{library} {version(library)}" for library in LIBRARIES],
        lexicons=lexicons,
        vectors=vectors,
    )
    (path / "README.md").write_bytes(page.encode())
    return folder


def _figures(report: Report) -> dict[str, float]:
    figures = {"group_false_flags": report.groups_flagged.value}
    for corpus, found in report.tests.items():
        figures[f"{corpus}_macro_f1"] = macro_f1(found.gold, found.flagged)
        figures[f"{corpus}_official_f1"] = official_f1(found.gold, found.flagged)
        figures[f"{corpus}_calibration_error"] = calibration_error(found.gold, found.scores)
    return {name: round(value, 4) for name, value in figures.items()}


def _test_table(report: Report) -> str:
    return markdown_table(
        ("test file", "texts", "official measure", "macro-F1", "calibration error"),
        (
            (
                corpus,
                f"{len(found.gold):,}",
                bootstrap(official_f1, found.gold, found.flagged),
                bootstrap(macro_f1, found.gold, found.flagged),
                bootstrap(calibration_error, found.gold, found.scores),
            )
            for corpus, found in report.tests.items()
        ),
    )


def _model_table(report: Report) -> str:
    return markdown_table(
        ("model", "settings", "validation", *(f"{corpus} test" for corpus in report.tests)),
        (
            (
                f"`{name}`",
                _settings(design),
                f"{report.validation[name]:.3f}",
                *(f"{official_f1(found.gold, found.votes[name]):.3f}" for found in report.tests.values()),
            )
            for name, design in zip(MODELS, report.designs, strict=True)
        ),
    )


def _settings(design: Design) -> str:
    settings = (
        f"{design.best_features:,} best features" if design.best_features else "",
        "binary counts" if design.binary else "",
        f"C = {design.c:g}",
        f"class weights 1:{design.offensive_weight:g}",
        "averaged" if design.averaged else "",
    )
    return ", ".join(filter(None, settings))
