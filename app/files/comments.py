"""A whole file in memory, for the commands that look at all comments together."""

from datetime import UTC, datetime
from typing import NamedTuple

import typer

from app.files.decisions import Decisions
from app.files.reader import open_table
from app.files.source import DecisionColumn, Source
from app.files.table import Row, cell_text
from app.files.times import CREATION_COLUMNS, parse_time

_GROUP_NAMES = ("group", "gruppe")
_UNDATED = datetime.min.replace(tzinfo=UTC)


class Comment(NamedTuple):
    text: str
    accepted: bool | None = None
    group: str | None = None
    written_at: datetime = _UNDATED


def read_comments(
    source: Source,
    decision_column: DecisionColumn,
    group_column: str | None = None,
    *,
    accepted_by_default: bool = False,
    by_age: bool = False,
    time_column: str | None = None,
) -> list[Comment]:
    """The rows that have a text; standard error is told of the others.

    With `accepted_by_default`, a file without a column of decisions is one of accepted comments.
    With `by_age`, the oldest come first if a column has their times.
    """
    with open_table(source) as table:
        decisions = Decisions(table, decision_column)
        groups = table.find_column("the groups", "--group-column", group_column, _GROUP_NAMES)
        all_accepted = accepted_by_default and decisions.column is None
        times = None
        if by_age and time_column != "none":
            times = table.find_column("the times", "--time-column", time_column, CREATION_COLUMNS)
        comments = [
            Comment(
                row.text,
                all_accepted or decisions.accepted(row),
                cell_text(row.cells.get(groups)).strip() if groups else None,
                _written_at(source, row, times) if times else _UNDATED,
            )
            for row in table
            if row.text
        ]
    typer.echo(table.account(decisions=decisions.column, groups=groups, times=times), err=True)
    return sorted(comments, key=lambda comment: comment.written_at)


def _written_at(source: Source, row: Row, column: str) -> datetime:
    written = cell_text(row.cells.get(column)).strip()
    try:
        return parse_time(written, UTC) if written else _UNDATED
    except ValueError as error:
        raise source.error(
            f"{error}. Pass --time-column NAME, or 'none' if later rows are newer.", row.line
        ) from None
