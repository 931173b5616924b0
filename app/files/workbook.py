"""Reading and writing xlsx."""

import re
import shutil
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import chain, islice
from tempfile import TemporaryFile
from typing import IO, Any
from xml.etree.ElementTree import ParseError
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile
from zlib import error as ZlibError  # noqa: N812

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils.escape import unescape
from openpyxl.writer.excel import ExcelWriter

from app.files.grid import Record, find_header, grid_table, missing_header
from app.files.source import FileError, Format, Source
from app.files.table import SAMPLE_ROWS, Table, cell_text

MAX_ROWS = 1_048_576
MAX_CELL_LENGTH = 32_767
_MAX_DIGITS = 15
# What XML cannot hold, and what only looks like the escape for it.
_NEEDS_ESCAPE = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


@contextmanager
def read_workbook(stream: IO[bytes], source: Source) -> Iterator[Table]:
    with ExitStack() as stack:
        if not stream.seekable():
            copy = stack.enter_context(TemporaryFile())
            shutil.copyfileobj(stream, copy)
            stream = copy
        with _parsing(source):
            workbook = openpyxl.load_workbook(stream, read_only=True, data_only=True)
        stack.enter_context(closing(workbook))
        sheet = _choose_sheet(workbook.worksheets, source)
        records = _records(sheet, source)
        sample = list(islice(records, SAMPLE_ROWS))
        header = find_header(_padded(sample), source)
        if header is None:
            raise missing_header(source)
        table = grid_table(source, Format.XLSX, header, chain(sample, records))
        table.other_sheets = [other.title for other in workbook.worksheets if other is not sheet]
        yield table


def _choose_sheet(sheets: Sequence[Any], source: Source) -> Any:
    if source.sheet is not None:
        chosen = [sheet for sheet in sheets if sheet.title.casefold() == source.sheet.casefold()]
    elif len(sheets) == 1:
        chosen = list(sheets)
    else:
        samples = (_padded(list(islice(_records(sheet, source), SAMPLE_ROWS))) for sheet in sheets)
        headers = zip(sheets, (find_header(sample, source) for sample in samples), strict=True)
        filled = [(sheet, header) for sheet, header in headers if header]
        chosen = [sheet for sheet, header in filled if header.names_text or len(filled) == 1]
    if len(chosen) != 1:
        titles = ", ".join(repr(sheet.title) for sheet in chosen or sheets)
        raise source.error(f"pass --sheet with the sheet that holds the comments: {titles}.")
    return chosen[0]


def _records(sheet: Any, source: Source) -> Iterator[Record]:
    # Some programs state a sheet's size wrongly, and openpyxl would stop there.
    sheet.reset_dimensions()
    with _parsing(source):
        for line, cells in enumerate(sheet.iter_rows(values_only=True), 1):
            yield Record(line, [unescape(cell) if isinstance(cell, str) else cell for cell in cells])


def _padded(sample: Sequence[Record]) -> list[Record]:
    """A sheet stores no empty cells at the end of a row, so a column without a name would be lost."""
    width = max((len(record.cells) for record in sample), default=0)
    return [Record(line, [*cells, *[None] * (width - len(cells))]) for line, cells in sample]


@contextmanager
def _parsing(source: Source) -> Iterator[None]:
    # They are about styles and extensions, which hold no comments.
    warnings.filterwarnings("ignore", module="openpyxl")
    try:
        yield
    except (BadZipFile, ZlibError, ParseError, KeyError, ValueError, OSError) as error:
        raise source.error(
            f"it cannot be read as xlsx ({error}). Save it as xlsx without a password, or pass --format."
        ) from error


class WorkbookWriter:
    """Every string is stored as a string, so none can be a formula and none needs an apostrophe."""

    def __init__(self) -> None:
        self._workbook = openpyxl.Workbook(write_only=True)
        self._sheet = self._workbook.create_sheet("Scores")
        self._rows = 0

    def extend(self, rows: Iterable[Sequence[object]]) -> None:
        for values in rows:
            self._rows += 1
            if self._rows > MAX_ROWS:
                raise FileError(f"A sheet holds only {MAX_ROWS:,} rows. Write a .csv or .jsonl file instead.")
            self._sheet.append([self._cell(value) for value in values])

    def save(self, stream: IO[bytes]) -> None:
        # openpyxl's own `save` leaves its archive open on a full disk, to fail again when it is collected.
        with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
            ExcelWriter(self._workbook, archive).save()

    def close(self) -> None:
        if not self._sheet.closed:
            self._sheet.close()

    def _cell(self, value: object) -> object:
        # Excel would round a long id, such as a tweet's.
        is_long_number = isinstance(value, int) and abs(value) >= 10**_MAX_DIGITS
        if not (is_long_number or isinstance(value, str | dict | list)):
            return value
        text = _NEEDS_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", cell_text(value))
        if len(text) > MAX_CELL_LENGTH:
            raise FileError(
                f"Row {self._rows:,} has a cell of more than {MAX_CELL_LENGTH:,} characters, which a sheet "
                "cannot hold. Write a .csv or .jsonl file instead."
            )
        cell = WriteOnlyCell(self._sheet, text)
        cell.data_type = "s"
        return cell
