"""A report as titled tables, which the page and the CSV both show."""

import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel

from app.files.writers import delimited_lines
from app.queue.documents.rendering import write_page
from app.queue.transparency.schemas import FilterUse, Rejections, Report
from app.sites.house_rules import Language

Figure = int | float | None


class Table(NamedTuple):
    title: str
    note: str
    rows: list[tuple[str, dict[str, Figure]]]
    """Each with its heading, and its figures under their columns' headings."""

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(column for _, figures in self.rows for column in figures))


def as_page(report: Report, language: Language) -> str:
    return write_page(language, "report", report=report, tables=list(_tables(report, language)))


def as_csv(report: Report, language: Language) -> str:
    """One figure a line. A German one has semicolons and decimal commas, as its spreadsheets expect."""
    lines = [
        [table.title, heading, column, figure]
        for table in _tables(report, language)
        for heading, figures in table.rows
        for column, figure in figures.items()
    ]
    header = [_words(language)[name] for name in ("table", "row", "column", "value")]
    return "\ufeff" + "".join(delimited_lines([header, *lines], ";" if language == "de" else ","))


def _tables(report: Report, language: Language) -> Iterator[Table]:
    words = _words(language)

    def table(name: str, *rows: tuple[str, Mapping[str, Figure]]) -> Table:
        labelled = [
            (heading, {words[column]: figure for column, figure in figures.items()})
            for heading, figures in rows
        ]
        return Table(words[name], words.get(f"{name}_note", ""), labelled)

    yield table(
        "overview",
        (words["comments"], {"value": report.comments}),
        (words["median_pending"], {"value": _hours(report.median_seconds)}),
    )
    yield table(
        "decisions", (words["approved"], dict(report.approved)), (words["rejected"], dict(report.rejected))
    )
    yield table("rejections", *((_heading(row, words), _figures(row)) for row in report.rejections))
    yield table(
        "sources", *((words[source], {"rejected": count}) for source, count in report.sources.items())
    )
    yield table(
        "notices",
        (words["all"], _figures(report.notices)),
        *((words[category], _figures(row)) for category, row in report.notices_by_category.items()),
    )
    yield table(
        "appeals",
        (words["all"], _figures(report.appeals)),
        (words["against_automatic"], _figures(report.appeals_against_automatic)),
    )
    yield table("automation", *((use.name, _automation(use)) for use in report.filters))
    yield table("errors", *((use.name, _errors(use)) for use in report.filters))
    yield table("measured", *((use.name, _measured(use, words)) for use in report.filters if use.figures))


def _heading(row: Rejections, words: Mapping[str, str]) -> str:
    if not (row.ground and row.category):
        return words["no_statement"]
    return f"{words[row.ground]}: {row.house_rule or words['own_grounds']} ({words[row.category]})"


def _figures(row: BaseModel) -> dict[str, Figure]:
    figures: dict[str, Figure] = {name: value for name, value in row if isinstance(value, int)}
    if "median_seconds" in (fields := dict(row)):
        figures["median_hours"] = _hours(fields["median_seconds"])
    return figures


def _automation(use: FilterUse) -> dict[str, Figure]:
    share = _percent(use.overturned, use.automatic)
    return {"automatic": use.automatic, "overturned": use.overturned, "overturned_percent": share}


def _errors(use: FilterUse) -> dict[str, Figure]:
    return {
        "approved_by_people": use.approved_by_people,
        "flagged_percent": _percent(use.flagged_but_approved, use.approved_by_people),
        "rejected_by_people": use.rejected_by_people,
        "passed_percent": _percent(use.passed_but_rejected, use.rejected_by_people),
    }


def _measured(use: FilterUse, words: Mapping[str, str]) -> dict[str, Figure]:
    """Those of a card's figures that the report has words for."""
    return {name: _percent(share, 1) for name, share in use.figures.items() if name in words}


def _hours(seconds: float | None) -> float | None:
    return None if seconds is None else round(seconds / 3_600, 2)


def _percent(part: float, whole: float) -> float | None:
    return round(100 * part / whole, 1) if whole else None


@cache
def _words(language: Language) -> dict[str, str]:
    pairs: dict[str, Any] = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
    return {name: english if language == "en" else german for name, (english, german) in pairs.items()}
