"""The one reader behind `score`, `import`, `audit` and `brand`."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import chain, islice
from typing import IO

from app.files.decoding import UTF_8, decoded, find_encoding, whole_lines
from app.files.delimited import Layout, find_layout, read_delimited
from app.files.grid import missing_header
from app.files.json_objects import objects_by_line, objects_of_array
from app.files.source import STANDARD_INPUT, FileError, Format, Source
from app.files.table import SAMPLE_ROWS, Cells, Table

_BYTE_ORDER_MARK = "\ufeff"
_OPENING_LENGTH = 3
_OPENS_JSON = re.compile(r'\[?\{"')
_MAX_FIELDS = 1_000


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
    with ExitStack() as stack:
        encoding = source.encoding or find_encoding(stream)
        start = stream.tell() if stream.seekable() else 0

        def from_the_start() -> tuple[str, Iterator[str]]:
            if stream.seekable():
                stream.seek(start)
            return _with_opening(stack.enter_context(decoded(stream, encoding, source)))

        opening, pieces = from_the_start()
        if format is Format.JSONL or (format is None and _OPENS_JSON.match(opening)):
            again = (lambda: from_the_start()[1]) if stream.seekable() else None
            table = _read_json(pieces, again, source, is_array=opening.startswith("["))
        else:
            table = _read_lines(whole_lines(pieces, source), source, format, marked=encoding != UTF_8)
        if source.encoding is None and not encoding.lower().startswith(UTF_8):
            table.remarks.append(f"Its encoding is {encoding}.")
        yield table


def _with_opening(pieces: Iterator[str]) -> tuple[str, Iterator[str]]:
    """The first characters other than space, and all the pieces."""
    head = [next(pieces, "").removeprefix(_BYTE_ORDER_MARK)]
    opening = ""
    while True:
        opening += "".join(head[-1].split(maxsplit=_OPENING_LENGTH)[:_OPENING_LENGTH])[:_OPENING_LENGTH]
        if len(opening) >= _OPENING_LENGTH or len(head) > SAMPLE_ROWS or not (piece := next(pieces, "")):
            return opening, chain(head, pieces)
        head.append(piece)


def _read_lines(rest: Iterator[str], source: Source, format: Format | None, *, marked: bool) -> Table:
    sample = list(islice(rest, SAMPLE_ROWS + 1))
    lines = chain(sample, rest)
    layout = None if format is Format.LINES else find_layout(sample, source)
    if layout and (format or _is_table(layout, source)):
        table = read_delimited(lines, layout, source, format or Format.CSV)
        table.dialect = replace(table.dialect, byte_order_mark=marked)
        return table
    if format in (Format.CSV, Format.TSV) or (format is None and source.header_row):
        raise missing_header(source)
    records = (Cells(text=line.rstrip("\r\n")) for line in lines)
    return Table(source, Format.LINES, ["text"], enumerate(records, 1))


def _is_table(layout: Layout, source: Source) -> bool:
    """Without a telling file name, lines are comments unless options, shape or header say otherwise."""
    if source.column or source.delimiter or source.header_row is not None or layout.is_grid:
        return True
    header = layout.header
    return header.names_text and (header.line == 1 or (header.fits_rows and header.several_names))


def _read_json(
    pieces: Iterator[str], again: Callable[[], Iterator[str]] | None, source: Source, *, is_array: bool
) -> Table:
    """A field may first appear in the last object, so a file is read twice. A pipe has no `again`."""
    read_objects = objects_of_array if is_array else objects_by_line
    objects = read_objects(pieces, source)
    if again:
        fields, objects = _fields(objects), read_objects(again(), source)
    else:
        sample = list(islice(objects, SAMPLE_ROWS))
        fields, objects = _fields(sample), chain(sample, objects)
    if not fields:
        raise source.error("it is empty.")
    table = Table(source, Format.JSONL, fields, objects)
    if is_array:
        table.remarks.append("Each item of its array counts as a line.")
    return table


def _fields(objects: Iterable[tuple[int, Cells]]) -> list[str]:
    fields: Cells = {}
    for _, cells in objects:
        fields |= dict.fromkeys(cells)
        if len(fields) > _MAX_FIELDS:
            break
    return list(fields)
