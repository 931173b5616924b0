"""The one reader behind `score`, `import`, `audit` and `brand`."""

import io
import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import chain, islice
from typing import IO

from app.files.delimited import Layout, find_layout, read_delimited
from app.files.grid import missing_header
from app.files.source import STANDARD_INPUT, FileError, Format, Source
from app.files.table import SAMPLE_ROWS, Cells, Table

_BYTE_ORDER_MARK = "\ufeff"
_NOT_TEXT = (
    "it is not {encoding} text. Pass --encoding cp1252 for what Excel saves as 'CSV', --encoding utf-16 for "
    "its 'Unicode Text', or --format xlsx for a workbook; save any other spreadsheet as xlsx first."
)


@contextmanager
def open_table(source: Source) -> Iterator[Table]:
    """The file's rows, read as they are asked for."""
    with open_bytes(source) as stream, read_table(stream, source) as table:
        yield table


@contextmanager
def open_bytes(source: Source) -> Iterator[IO[bytes]]:
    with ExitStack() as stack:
        if source.file != STANDARD_INPUT:
            try:
                stream: IO[bytes] = stack.enter_context(source.file.open("rb"))
            except OSError as error:
                raise source.error(f"{error.strerror}.") from error
        elif sys.stdin.isatty():
            raise FileError("Name a file, or pipe comments to standard input.")
        else:
            stream = sys.stdin.buffer
        yield stream


@contextmanager
def read_table(stream: IO[bytes], source: Source) -> Iterator[Table]:
    format = source.format or Format.of(source.file)
    if format is Format.XLSX:
        # openpyxl takes longer to import than a small file takes to score.
        from app.files.workbook import read_workbook

        with read_workbook(stream, source) as table:
            yield table
        return
    try:
        text = io.TextIOWrapper(stream, source.encoding, newline="")
    except LookupError as error:
        raise FileError(f"--encoding {source.encoding!r} is unknown; try cp1252 or utf-16.") from error
    with text:
        yield _read_text(_decoded(text, source), source, format)


def _decoded(text: Iterable[str], source: Source) -> Iterator[str]:
    try:
        yield from text
    except UnicodeError as error:
        raise source.error(_NOT_TEXT.format(encoding=source.encoding)) from error


def _read_text(rest: Iterator[str], source: Source, format: Format | None) -> Table:
    first = next(rest, "")
    sample = [first.removeprefix(_BYTE_ORDER_MARK), *islice(rest, SAMPLE_ROWS)]
    if first.count("\0") > len(first) // 4:
        raise source.error(_NOT_TEXT.format(encoding=source.encoding))
    lines = chain(sample, rest)
    if format is Format.JSONL or (format is None and _starts_with_object(sample)):
        return _read_json_lines(lines, source)
    layout = None if format is Format.LINES else find_layout(sample, source)
    if layout and (format or _is_table(layout, source)):
        table = read_delimited(lines, layout, source, format or Format.CSV)
        marked = first.startswith(_BYTE_ORDER_MARK) or source.encoding != Source.encoding
        table.dialect = replace(table.dialect, byte_order_mark=marked)
        return table
    if format in (Format.CSV, Format.TSV) or (format is None and source.header_row):
        raise missing_header(source)
    records = (Cells(text=line.rstrip("\r\n")) for line in lines)
    return Table(source, Format.LINES, ["text"], enumerate(records, 1))


def _starts_with_object(sample: Sequence[str]) -> bool:
    return "".join(next((line for line in sample if line.strip()), "").split()).startswith('{"')


def _is_table(layout: Layout, source: Source) -> bool:
    """Without a telling file name, lines are comments unless options, shape or header say otherwise."""
    if source.column or source.delimiter or source.header_row is not None or layout.is_grid:
        return True
    header = layout.header
    return header.names_text and (header.line == 1 or (header.fits_rows and header.several_names))


def _read_json_lines(lines: Iterable[str], source: Source) -> Table:
    records = ((number, _parse_object(line, number, source)) for number, line in enumerate(lines, 1))
    sample = list(islice(records, SAMPLE_ROWS))
    keys = dict.fromkeys(key for _, cells in sample for key in cells)
    if not keys:
        raise source.error("it is empty.")
    return Table(source, Format.JSONL, list(keys), chain(sample, records))


def _parse_object(line: str, number: int, source: Source) -> Cells:
    if not line.strip():
        return {}
    expected = 'JSON Lines has one object a line, such as {"text": "..."}; for another format pass --format.'
    try:
        # Not orjson: it would round ids beyond 64 bits and refuse half an emoji.
        cells = json.loads(line)
    except (ValueError, RecursionError) as error:
        raise source.error(f"this is not JSON. {expected}", number) from error
    if not isinstance(cells, dict):
        raise source.error(f"this is not an object. {expected}", number)
    return cells
