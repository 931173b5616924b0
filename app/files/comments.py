"""A whole file in memory, for the commands that look at all comments together."""

from typing import NamedTuple

import typer

from app.files.decisions import Decisions
from app.files.reader import open_table
from app.files.source import DecisionColumn, Source
from app.files.table import cell_text

_GROUP_NAMES = ("group", "gruppe")


class Comment(NamedTuple):
    text: str
    accepted: bool | None = None
    group: str | None = None


def read_comments(
    source: Source,
    decision_column: DecisionColumn,
    group_column: str | None = None,
    *,
    accepted_by_default: bool = False,
) -> list[Comment]:
    """The rows that have a text; standard error is told of the others.

    With `accepted_by_default`, a file without a column of decisions is one of accepted comments.
    """
    with open_table(source) as table:
        decisions = Decisions(table, decision_column)
        groups = table.find_column("the groups", "--group-column", group_column, _GROUP_NAMES)
        all_accepted = accepted_by_default and decisions.column is None
        comments = [
            Comment(
                row.text,
                all_accepted or decisions.accepted(row),
                cell_text(row.cells.get(groups)).strip() if groups else None,
            )
            for row in table
            if row.text
        ]
    typer.echo(table.account(decisions=decisions.column, groups=groups), err=True)
    return comments
