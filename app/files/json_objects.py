"""Reading JSON Lines and JSON arrays, one object at a time.

Not with orjson: it would round ids beyond 64 bits and refuse half an emoji.
"""

import json
import re
from collections.abc import Iterable, Iterator
from typing import cast

from app.files.decoding import MAX_LINE_LENGTH, whole_lines
from app.files.source import Source
from app.files.table import Cells

_EXPECTED = (
    'JSON must be an array of objects such as {"text": "..."}, or have one such object a line; '
    "for another format pass --format."
)
_SPACE = re.compile(r"\s*")
_LEAST_READ = 2**14


def objects_by_line(pieces: Iterable[str], source: Source) -> Iterator[tuple[int, Cells]]:
    for number, line in enumerate(whole_lines(pieces, source), 1):
        try:
            cells = json.loads(line) if line.strip() else {}
        except (ValueError, RecursionError) as error:
            raise source.error(f"this line is no whole JSON object. {_EXPECTED}", number) from error
        if not isinstance(cells, dict):
            raise source.error(f"this is not an object. {_EXPECTED}", number)
        yield number, cells


def objects_of_array(pieces: Iterable[str], source: Source) -> Iterator[tuple[int, Cells]]:
    """Each with its place in the array, since a whole array often stands on one line."""
    text = _Window(pieces)
    number = 0
    try:
        text.take("[")
        while not text.take("]"):
            number += 1
            if number > 1 and not text.take(","):
                raise ValueError
            yield number, text.take_object()
    except (ValueError, RecursionError) as error:
        raise source.error(f"item {number:,} is no whole JSON object. {_EXPECTED}") from error
    if text.next_character():
        raise source.error(f"more follows its array. {_EXPECTED}")


class _Window:
    """The part of a text that is being parsed."""

    def __init__(self, pieces: Iterable[str]) -> None:
        self._pieces = iter(pieces)
        self._decoder = json.JSONDecoder()
        self._text = ""
        self._at = 0

    def next_character(self) -> str:
        """After any space; empty at the end."""
        while True:
            if space := _SPACE.match(self._text, self._at):
                self._at = space.end()
            if self._at < len(self._text) or not self._read_on():
                return self._text[self._at : self._at + 1]

    def take(self, mark: str) -> bool:
        found = self.next_character() == mark
        self._at += found
        return found

    def take_object(self) -> Cells:
        if self.next_character() != "{":
            raise ValueError
        while True:
            try:
                cells, self._at = self._decoder.raw_decode(self._text, self._at)
                return cast(Cells, cells)
            except json.JSONDecodeError:
                if len(self._text) - self._at > MAX_LINE_LENGTH or not self._read_on():
                    raise

    def _read_on(self) -> bool:
        """Doubles what is left, so that a long object is parsed again only a few times."""
        parts = [self._text[self._at :]]
        missing = max(len(parts[0]), _LEAST_READ)
        while missing > 0 and (piece := next(self._pieces, "")):
            parts.append(piece)
            missing -= len(piece)
        self._text, self._at = "".join(parts), 0
        return len(parts) > 1
