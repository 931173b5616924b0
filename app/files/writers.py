"""Writing a table again, with columns added."""

import json
import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO

from app.files.cells import keep_text
from app.files.columns import unused
from app.files.replacing import replacing
from app.files.source import STANDARD_INPUT, FileError, Format, Source
from app.files.table import Dialect, Row, Table, cell_text

ScoredRows = Iterable[tuple[Row, Sequence[object]]]
Write = Callable[[ScoredRows], None]


def refuse_to_overwrite(source: Source, output: Path | None) -> None:
    """Under whatever name, link or redirection the output may be the input. None is standard output."""
    with suppress(OSError):
        read = os.fstat(sys.stdin.fileno()) if source.file == STANDARD_INPUT else source.file.stat()
        written = output.stat() if output else os.fstat(sys.stdout.fileno())
        if stat.S_ISREG(read.st_mode) and os.path.samestat(read, written):
            raise source.error("the output would overwrite it. Pass --output with another name.")


@contextmanager
def open_output(output: Path | None) -> Iterator[IO[bytes]]:
    """Standard output, or a file that appears only once it is whole."""
    if output is None:
        yield sys.stdout.buffer
        return
    try:
        with replacing(output) as draft, draft.open("wb") as stream:
            yield stream
    except OSError as error:
        raise FileError(f"{output} cannot be written: {error.strerror}.") from error


@contextmanager
def open_writer(
    table: Table, added: Sequence[str], output: Path | None, format: Format | None
) -> Iterator[Write]:
    """The format is the one asked for, else that of the output's name, else the input's if it is text."""
    format = format or (Format.of(output) if output else None)
    format = format or (table.format if table.format in (Format.TSV, Format.JSONL) else Format.CSV)
    added = [unused(name, table.columns) for name in added]
    header = [*table.header, *added]
    with open_output(output) as stream:
        if format is Format.JSONL:
            yield lambda rows: _send(stream, _json_lines(rows, added, table))
        elif format is Format.XLSX:
            from app.files.workbook import WorkbookWriter

            with closing(WorkbookWriter()) as workbook:
                workbook.extend([header])
                yield lambda rows: workbook.extend(_in_columns(rows, table))
                workbook.save(stream)
        else:
            # A named file is likely to go back into the spreadsheet; standard output is for programs.
            dialect = table.dialect if output else Dialect()
            delimiter = "\t" if format is Format.TSV else ";" if dialect.delimiter == ";" else ","
            _send(stream, ["\ufeff" * dialect.byte_order_mark, *delimited_lines([header], delimiter)])
            yield lambda rows: _send(stream, delimited_lines(_in_columns(rows, table), delimiter))


def _send(stream: IO[bytes], lines: Iterable[str]) -> None:
    # Half an emoji, which JSON can hold and UTF-8 cannot, is written as JSON's escape for it.
    stream.write("".join(lines).encode(errors="backslashreplace"))
    stream.flush()


def _json_lines(rows: ScoredRows, added: Sequence[str], table: Table) -> Iterator[str]:
    encode = json.JSONEncoder(ensure_ascii=False, default=cell_text).encode
    for row, values in rows:
        cells = row.cells | dict(zip(added, values, strict=True))
        if len(cells) < len(row.cells) + len(added):
            raise table.source.error("it is scored already, unlike the first rows. Split the file.", row.line)
        yield f"{encode(cells)}\n"


def _in_columns(rows: ScoredRows, table: Table) -> Iterator[list[object]]:
    known = set(table.columns)
    for row, values in rows:
        if not known.issuperset(row.cells):
            raise table.source.error(
                f"the first rows have no {min(row.cells.keys() - known)!r}, so it has no column. "
                "Pass --output-format jsonl.",
                row.line,
            )
        yield [*map(row.cells.get, table.columns), *values]


def delimited_lines(rows: Iterable[Iterable[object]], delimiter: str) -> list[str]:
    """Not by the csv module, which is slower and, in older Pythons, leaves a carriage return unquoted."""

    def as_cell(value: object) -> str:
        if isinstance(value, float):
            # Where cells are split by semicolons, a spreadsheet takes the point for a thousands mark.
            return str(value).replace(".", ",") if delimiter == ";" else str(value)
        cell = keep_text(value if isinstance(value, str) else cell_text(value))
        if delimiter in cell or '"' in cell or "\n" in cell or "\r" in cell:
            return '"' + cell.replace('"', '""') + '"'
        return cell

    return [f"{delimiter.join(map(as_cell, values))}\n" for values in rows]
