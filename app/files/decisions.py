"""Reading a column of moderators' decisions as accepted or rejected."""

from app.files.columns import fold
from app.files.source import DecisionColumn
from app.files.table import Row, Table, cell_text

# From the most to the least telling: an export may have both a decision and a status.
_NAMES = (("decision", "entscheidung"), ("status",), ("action", "aktion"), ("label",))

# No 1, true or ja: whether they mean "fine" or "offensive" is for the user to say.
_ACCEPTED = """accept accepted approve approved allow allowed publish published ok
    akzeptiert angenommen freigeben freigegeben freigeschaltet genehmigt veröffentlicht"""
_REJECTED = """reject rejected remove removed delete deleted block blocked
    ablehnen abgelehnt entfernt gelöscht gesperrt"""
_UNDECIDED = "pending none premod system_withheld offen ausstehend"


class Decisions:
    def __init__(self, table: Table, options: DecisionColumn) -> None:
        self._source = table.source
        self.column = _find_column(table, options.decision_column)
        if self.column is None and (options.accept or options.reject):
            raise table.source.error("--accept and --reject need decisions. Pass --decision-column NAME.")
        meanings: list[tuple[list[str], bool | None]] = [
            (["", *_UNDECIDED.split()], None),
            (_ACCEPTED.split(), True),
            (_REJECTED.split(), False),
            (options.accept or [], True),
            (options.reject or [], False),
        ]
        self._meanings = {_spelling(value): meaning for values, meaning in meanings for value in values}

    def accepted(self, row: Row) -> bool | None:
        """None where nobody has decided."""
        if self.column is None:
            return None
        value = cell_text(row.cells.get(self.column))
        try:
            return self._meanings[_spelling(value)]
        except KeyError:
            raise self._source.error(
                f"it is unclear what {value[:40]!r} in the column {self.column!r} means. Pass --accept VALUE "
                "and --reject VALUE for each such value, or another --decision-column ('none' for none).",
                row.line,
            ) from None


def _find_column(table: Table, chosen: str | None) -> str | None:
    if chosen == "none":
        return None
    columns = (table.find_column("the decisions", "--decision-column", chosen, names) for names in _NAMES)
    return next(filter(None, columns), None)


def _spelling(value: str) -> str:
    # Folding drops hyphens, and -1 is not 1.
    return value.strip() if value.strip().startswith("-") else fold(value)
