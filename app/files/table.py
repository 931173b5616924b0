"""A file of comments as the reader hands it on, whatever its format."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, time
from typing import NamedTuple

from app.files.columns import TEXT_NAMES, distinct, fold, matching
from app.files.source import Format, Source

# The rows that are read ahead to find the header; all others stream.
SAMPLE_ROWS = 200

Cells = dict[str, object]


class Row(NamedTuple):
    line: int
    cells: Cells
    text: str


@dataclass(frozen=True)
class Dialect:
    delimiter: str = ","
    byte_order_mark: bool = False


@dataclass
class Tally:
    """Lines of one kind, counted in constant memory."""

    count: int = 0
    first: list[int] = field(default_factory=list)

    def add(self, line: int) -> None:
        self.count += 1
        if len(self.first) < 5:
            self.first.append(line)

    def __str__(self) -> str:
        more = f" and {self.count - len(self.first):,} more" if self.count > len(self.first) else ""
        return f"line{'s' * (self.count > 1)} {', '.join(map(str, self.first))}{more}"


class Table:
    """Iterate it once. `account` then says what became of each line."""

    def __init__(
        self, source: Source, format: Format, header: Sequence[str], records: Iterable[tuple[int, Cells]]
    ) -> None:
        self.source = source
        self.format = format
        self.header = list(header)
        self.columns = distinct(header)
        self.dialect = Dialect()
        self.tallies: dict[str, Tally] = defaultdict(Tally)
        self.other_sheets: list[str] = []
        self.remarks: list[str] = []
        self._records = records
        self._missed: set[str] = set()
        text_column = self.find_column("the comments", "--column", source.column, TEXT_NAMES)
        if text_column is None:
            raise source.error(
                f"no column is named text or Kommentar; there are {self._list(range(len(header)))}. Pass "
                "--column NAME or NUMBER, and --header-row 0 if no line names the columns. "
                "For one comment a line, pass --format lines."
            )
        self.text_column = text_column

    def __iter__(self) -> Iterator[Row]:
        for line, cells in self._records:
            if self.format is Format.JSONL and self._missed:
                self._refuse_late_fields(cells, line)
            value = cells.get(self.text_column)
            if isinstance(value, dict | list):
                raise self.source.error(f"{self.text_column!r} is no text. Pass another --column.", line)
            text = cell_text(value)
            if text.strip():
                yield Row(line, cells, text)
            elif count_filled(cells.values()):
                self.tallies["Without a text"].add(line)
                yield Row(line, cells, "")
            else:
                self.tallies["Skipped as empty"].add(line)

    def find_column(
        self, content: str, option: str, chosen: str | None, usual: Collection[str] = ()
    ) -> str | None:
        """The column that the user chose, else the only one with a usual name, else None."""
        found = matching(self.header, chosen, usual)
        option = option if option.endswith("=") else f"{option} "
        if len(found) > 1:
            raise self.source.error(
                f"{content} could be in more than one column: {self._list(found)}. "
                f"Pass {option}NAME or NUMBER."
            )
        if chosen is not None and not found:
            raise self.source.error(
                f"{option}{chosen!r} is none of its columns: {self._list(range(len(self.header)))}."
            )
        if not found:
            self._missed.update(usual)
        return self.columns[found[0]] if found else None

    def account(self, **other_columns: str | None) -> str:
        """Which columns were read as what, and every line or sheet that gave no comment."""
        columns = {"text": self.text_column, **other_columns}
        used = ", ".join(f"{content} from {column!r}" for content, column in columns.items() if column)
        return "\n".join(
            [
                "Read one comment a line." if self.format is Format.LINES else f"Read {used}.",
                *self.remarks,
                *(f"{reason}: {lines}." for reason, lines in self.tallies.items() if lines.count),
                *(f"Not read: the sheet {title!r}." for title in self.other_sheets),
            ]
        )

    def _refuse_late_fields(self, cells: Cells, line: int) -> None:
        """A pipe's columns are those of its first objects, and no later one that is wanted may get lost."""
        if late := [name for name in cells.keys() - self.columns if fold(name) in self._missed]:
            raise self.source.error(
                f"the first rows have no {min(late)!r}. Name a file instead of piping.", line
            )

    def _list(self, positions: Sequence[int]) -> str:
        return ", ".join(f"{index + 1} {self.header[index][:40]!r}" for index in positions[:30])


def cell_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, date | time):
        return value.isoformat()
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else str(value)


def count_filled(cells: Iterable[object]) -> int:
    return sum(bool(cell_text(cell).strip()) for cell in cells)
