"""From a file's bytes to its lines."""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO

import chardet

from app.files.source import FileError, Source

UTF_8 = "utf-8"
MAX_LINE_LENGTH = 2**23

_WINDOWS = "Windows-1252"
# What Excel saves as "CSV UTF-8", "Unicode Text" and "CSV".
_USUAL_ENCODINGS = (UTF_8, "utf-8-sig", "utf-16", _WINDOWS)
_SAMPLE_BYTES = 2**16
# The umlauts of UTF-8 and of an old Mac, as Windows-1252 shows them.
_GARBLED = re.compile("Ã[¤¶¼Ÿ]|[a-z][ŠŸ]")


def find_encoding(stream: IO[bytes]) -> str:
    detected = chardet.detect(_sample(stream), include_encodings=_USUAL_ENCODINGS, no_match_encoding=UTF_8)
    return detected["encoding"] or UTF_8


@contextmanager
def decoded(stream: IO[bytes], encoding: str, source: Source) -> Iterator[Iterator[str]]:
    """The lines with their ends. One longer than MAX_LINE_LENGTH comes in pieces of that length."""
    try:
        text = io.TextIOWrapper(stream, encoding, newline="")
    except LookupError as error:
        raise FileError(f"--encoding {encoding!r} is unknown; try cp1252 or utf-16.") from error
    try:
        yield _pieces(text, encoding, source)
    finally:
        text.detach()


def whole_lines(pieces: Iterable[str], source: Source) -> Iterator[str]:
    for number, piece in enumerate(pieces, 1):
        if len(piece) == MAX_LINE_LENGTH:
            raise source.error(f"a line must have fewer than {MAX_LINE_LENGTH:,} characters.", number)
        yield piece


def _sample(stream: IO[bytes]) -> bytes:
    """From the first bytes that are not ASCII, however far down. A pipe shows only what has arrived."""
    if not stream.seekable():
        return stream.peek(_SAMPLE_BYTES) if isinstance(stream, io.BufferedReader) else b""
    start = stream.tell()
    while (sample := stream.read(_SAMPLE_BYTES)) and sample.isascii():
        pass
    sample += stream.read(_SAMPLE_BYTES)
    stream.seek(start)
    return sample


def _pieces(text: IO[str], encoding: str, source: Source) -> Iterator[str]:
    not_text = source.error(
        f"it is not {encoding} text throughout. Pass --encoding cp1252, --encoding utf-16-le or whichever it "
        "is, or --format xlsx for a workbook; save any other spreadsheet as xlsx first."
    )
    is_guess = source.encoding is None and encoding == _WINDOWS
    try:
        piece = text.readline(MAX_LINE_LENGTH)
        if piece.count("\0") > len(piece) // 4:
            raise not_text
        while piece:
            if is_guess and _GARBLED.search(piece):
                raise not_text
            yield piece
            piece = text.readline(MAX_LINE_LENGTH)
    except UnicodeError as error:
        raise not_text from error
