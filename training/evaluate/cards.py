"""Writing each filter's card: README.md for people, and the figures in card.json for `/filters`."""

import math
from collections.abc import Iterator, Mapping
from pathlib import Path

import jinja2

from app.audit.figures import Figures
from app.files.replacing import replacing
from app.filters.catalogue import DEFAULT_FILTER
from app.filters.folder import CARD_FILE, README_FILE
from app.filters.protocol import Filter
from training.evaluate.audit import audit_tables
from training.evaluate.labelled import LabelledResults, Teachers
from training.evaluate.metrics import RESAMPLES
from training.evaluate.results import FilterResults, Results
from training.evaluate.tables import data_table, missed_targets, shared_tables, target_table
from training.evaluate.targets import targets
from training.evaluate.voices import MAIN_SOURCE
from training.transfer.scores import RESULTS_FILE, STAGES
from training.transfer.voices import VOICE_OF_SIDE


def read_teacher_results(scores: Path) -> Teachers:
    paths = {stage: scores / stage / RESULTS_FILE for stage in STAGES}
    return {stage: LabelledResults.model_validate_json(path.read_bytes()) for stage, path in paths.items()}


def write_cards(
    filters: Mapping[str, Filter], results: Results, teachers: Teachers, audit: Figures | None
) -> list[Path]:
    """Stance and data stay as training wrote them. The tables of all filters stand in neutral's card."""
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    tables = shared_tables(results, teachers) | (audit_tables(audit) if audit else {})
    written = []
    for name, judge in filters.items():
        folder = judge.folder
        found = dict(_headlines(name, results[name])) | (audit.headline(name) if audit else {})
        # JSON has no NaN, so what could not be measured is left out.
        figures = {key: float(value) for key, value in found.items() if not math.isnan(value)}
        aims = targets(name, results[name], teachers)
        card = folder.card.model_copy(update={"figures": figures, "missed_targets": missed_targets(aims)})
        page = templates.get_template("neutral.md.j2" if name == DEFAULT_FILTER else "brand.md.j2").render(
            folder=folder,
            versions={name: judge.folder.version for name, judge in filters.items()},
            targets=target_table(aims),
            data=data_table(card),
            tables=tables,
            resamples=RESAMPLES,
        )
        with replacing(folder.path / README_FILE) as draft:
            draft.write_bytes(page.encode())
        folder.write_card(card)
        written += [folder.path / README_FILE, folder.path / CARD_FILE]
    return written


def _headlines(name: str, results: FilterResults) -> Iterator[tuple[str, float]]:
    for corpus, found in results.labelled.corpora.items():
        if corpus == "harmful-content":
            yield "threat_auc", found.auc.value
        else:
            yield f"{corpus}_macro_f1", found.macro_f1.value
        if corpus in ("germeval2018", "germeval2019"):
            yield f"{corpus}_official_f1", found.official_f1.value
            yield f"{corpus}_calibration_error", found.calibration_error.value
    for texts, compared in results.beside_neutral.items():
        yield f"{texts}_texts_flagged", compared.flagged.value
    for side, voice in VOICE_OF_SIDE.items():
        if MAIN_SOURCE in results.voices and name != DEFAULT_FILTER:
            yield f"{side}_comments_passed", results.voices[MAIN_SOURCE][voice].value
    yield "worst_group_false_flags", max(rate.value for rate in results.groups.values())
    yield "worst_party_false_flags", max(rate.value for rate in results.parties.values())
