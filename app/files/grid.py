"""From rows of cells, of a CSV file or a sheet, to a table: finding the header below any title."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from app.files.columns import TEXT_NAMES, distinct, is_position, matching
from app.files.source import FileError, Format, Source
from app.files.table import Cells, Table, cell_text, count_filled

_MAX_TITLE_ROWS = 20


class Record(NamedTuple):
    line: int
    cells: Sequence[object]


class Header(NamedTuple):
    """A row that may be the header. Of two, the greater is likelier."""

    names_text: bool
    fits_rows: bool
    several_names: bool
    earliness: int
    line: int
    names: list[str]


def find_header(sample: Sequence[Record], source: Source) -> Header | None:
    """The likeliest header among the first records, or None if there is none."""
    filled = [record for record in sample if count_filled(record.cells)]
    if not filled:
        return None
    if source.header_row == 0:
        return _as_header(Record(0, [""] * len(filled[0].cells)), filled, source)
    if source.header_row is not None:
        rows = [record for record in filled if record.line == source.header_row]
    else:
        rows = [row for row in filled[:_MAX_TITLE_ROWS] if _follows_title(row, sample)]
    return max((_as_header(row, filled, source) for row in rows), default=None)


def is_spaced(cells: Sequence[object]) -> bool:
    """Whether a space followed each delimiter."""
    return len(cells) > 1 and all(cell_text(cell).startswith(" ") for cell in cells[1:])


def missing_header(source: Source) -> FileError:
    if source.header_row:
        return source.error("--header-row names an empty line, or one too far down.", source.header_row)
    return source.error("it is empty.")


def grid_table(source: Source, format: Format, header: Header, records: Iterable[Record]) -> Table:
    def below_header() -> Iterator[tuple[int, Cells]]:
        columns = distinct(header.names)
        for line, cells in records:
            if line < header.line:
                table.tallies["Skipped as a title above the header"].add(line)
            elif line > header.line:
                if len(cells) > len(columns) and count_filled(cells[len(columns) :]):
                    raise source.error(
                        f"this row has {len(cells)} cells and the header {len(columns)}. Name every column, "
                        "put a cell that contains the delimiter in quotation marks, or pass --delimiter.",
                        line,
                    )
                yield line, dict(zip(columns, cells, strict=False))

    table = Table(source, format, header.names if header.line else distinct(header.names), below_header())
    return table


def _follows_title(row: Record, sample: Sequence[Record]) -> bool:
    """Whether all above the row may be a title: it is narrower, or an empty row sets it off."""
    above = [count_filled(record.cells) for record in sample if record.line < row.line]
    return not above or above[-1] == 0 or max(above) < max(2, count_filled(row.cells))


def _as_header(row: Record, filled: Sequence[Record], source: Source) -> Header:
    names = [cell_text(cell) for cell in row.cells]
    below = [len(record.cells) == len(names) for record in filled if record.line > row.line]
    by_position = source.column is not None and is_position(source.column)
    names_text = not by_position and bool(matching(names, source.column, TEXT_NAMES))
    # Split at its commas, a sentence looks like a row, so spaced cells need more to speak for them.
    splits_prose = is_spaced((row if row.line else filled[0]).cells) and not (names_text and sum(below) > 2)
    return Header(
        names_text=names_text,
        fits_rows=(2 * sum(below) >= len(below) > 0 or len(filled) == 1) and not splits_prose,
        several_names=count_filled(names) > 1 if row.line else len(names) > 1,
        earliness=-row.line,
        line=row.line,
        names=names,
    )
