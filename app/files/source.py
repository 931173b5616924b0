"""Which file to read and how. Each field is also an option of every command that reads a file."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from typer.models import OptionInfo

STANDARD_INPUT = Path("-")


class FileError(Exception):
    """A file cannot be read or written as asked. The message names the cause and the way out."""


class Format(StrEnum):
    CSV = "csv"
    TSV = "tsv"
    JSONL = "jsonl"
    XLSX = "xlsx"
    LINES = "lines"

    @classmethod
    def of(cls, path: Path) -> "Format | None":
        """The format that the file's name promises. `.txt` promises none: Excel saves tables so too."""
        return _SUFFIXES.get(path.suffix.lower())


_SUFFIXES = {
    ".csv": Format.CSV,
    ".tsv": Format.TSV,
    ".jsonl": Format.JSONL,
    ".ndjson": Format.JSONL,
    ".json": Format.JSONL,
    ".xlsx": Format.XLSX,
}


def _option(description: str, *flags: str, metavar: str | None = None) -> OptionInfo:
    option: OptionInfo = typer.Option(*flags, help=description, metavar=metavar, show_default=False)
    return option


@dataclass(frozen=True)
class Source:
    file: Annotated[
        Path,
        typer.Argument(
            help="CSV, TSV, JSON, JSON Lines, xlsx or one comment a line.",
            show_default="standard input",
            allow_dash=True,
            dir_okay=False,
        ),
    ] = STANDARD_INPUT
    column: Annotated[str | None, _option("Name or number of the column with the comments.")] = None
    format: Annotated[Format | None, _option("The format, where the file's name does not tell it.")] = None
    encoding: Annotated[str | None, _option("The encoding, if not UTF-8, UTF-16 or Windows-1252.")] = None
    delimiter: Annotated[str | None, _option("The character between cells, or 'tab'.")] = None
    no_quotes: Annotated[bool, _option("Read quotation marks as part of the text.", "--no-quotes")] = False
    header_row: Annotated[int | None, _option("The line that names the columns; 0 if none does.")] = None
    sheet: Annotated[str | None, _option("The sheet of an xlsx file.")] = None

    @property
    def name(self) -> str:
        return "standard input" if self.file == STANDARD_INPUT else str(self.file)

    def error(self, cause: str, line: int | None = None) -> FileError:
        return FileError(f"{self.name}, line {line}: {cause}" if line else f"{self.name}: {cause}")


@dataclass(frozen=True)
class DecisionColumn:
    decision_column: Annotated[
        str | None, _option("Name or number of the column with past decisions; 'none' to use none.")
    ] = None
    accept: Annotated[
        list[str] | None, _option("A value there that means accepted. Repeatable.", metavar="VALUE")
    ] = None
    reject: Annotated[
        list[str] | None, _option("A value there that means rejected. Repeatable.", metavar="VALUE")
    ] = None
