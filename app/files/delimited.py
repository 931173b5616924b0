"""Reading CSV and TSV."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from app.files.cells import original_text
from app.files.grid import Header, Record, find_header, grid_table, is_spaced
from app.files.source import FileError, Format, Source
from app.files.stray_quotes import joins_whole_rows
from app.files.table import Dialect, Table

# A file of one column does not show its delimiter, and leaves the other candidates unquoted.
_ONE_COLUMN = "\0"
_STRAY_QUOTE = "If quotation marks are just text in this file, pass --no-quotes."


class Layout(NamedTuple):
    header: Header
    delimiter: str
    is_grid: bool
    """Whether the rows are too regular to be prose."""


def find_layout(sample: Sequence[str], source: Source) -> Layout | None:
    """The delimiter that gives the first lines their likeliest header, or None if they have none."""
    layouts = []
    for delimiter in _delimiters(source):
        records = []
        # The sample may end inside a cell, and a wrong delimiter may find quotation marks misplaced.
        with suppress(FileError):
            for record in _records(sample, delimiter, source):
                records.append(record)
        header = find_header(records, source)
        if header and (len(header.names) > 1 or source.delimiter or delimiter == _ONE_COLUMN):
            layouts.append(Layout(header, delimiter, _is_grid(records)))
    return max(layouts, key=lambda layout: layout.header, default=None)


def read_delimited(lines: Iterable[str], layout: Layout, source: Source, format: Format) -> Table:
    format = Format.TSV if layout.delimiter == "\t" else format
    header = layout.header
    if spaced := is_spaced(header.names):
        header = header._replace(names=[name.lstrip() for name in header.names])
    records = _records(lines, layout.delimiter, source, width=len(header.names), spaced=spaced)
    table = grid_table(source, format, header, records)
    if layout.delimiter != _ONE_COLUMN:
        table.dialect = Dialect(layout.delimiter)
    return table


def _is_grid(records: Sequence[Record]) -> bool:
    # The last record may be cut short.
    rows = [record.cells for record in records[:-1] if record.cells]
    widths = set(map(len, rows))
    return len(rows) > 1 and len(widths) == 1 and widths != {1} and not is_spaced(rows[0])


def _delimiters(source: Source) -> Sequence[str]:
    if source.delimiter is None:
        return (_ONE_COLUMN, "\t", ";", ",", "|")
    delimiter = "\t" if source.delimiter in ("tab", r"\t") else source.delimiter
    if len(delimiter) != 1 or delimiter in '"\r\n':
        raise FileError("--delimiter takes one character other than a quotation mark, or 'tab'.")
    return (delimiter,)


def _records(
    lines: Iterable[str], delimiter: str, source: Source, *, width: int | None = None, spaced: bool = False
) -> Iterator[Record]:
    """Lenient until the header's `width` is known."""
    reader = csv.reader(
        lines,
        delimiter=delimiter,
        quoting=csv.QUOTE_NONE if source.no_quotes else csv.QUOTE_MINIMAL,
        strict=width is not None,
        skipinitialspace=spaced,
    )
    line = 1
    try:
        for cells in reader:
            breaks = reader.line_num - line
            if breaks and width and not source.delimiter and joins_whole_rows(cells, delimiter, width):
                raise source.error(
                    f"quotation marks join {breaks + 1} rows into one. {_STRAY_QUOTE} "
                    f"If they do enclose one cell, pass --delimiter {delimiter!r}.",
                    line,
                )
            yield Record(line, list(map(original_text, cells)) if "'" in "".join(cells) else cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise source.error(
            f"a cell is quoted only in part, or longer than {csv.field_size_limit():,} characters. "
            f"{_STRAY_QUOTE}",
            line,
        ) from error
