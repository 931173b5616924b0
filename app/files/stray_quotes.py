"""Many programs write CSV and TSV unquoted, and then two stray marks swallow the rows between them."""

import re
from collections.abc import Sequence

_LINE_END = re.compile(r"\r\n?|\n")
# Commas and semicolons as sentences, smileys and HTML entities have them.
_PROSE = re.compile(r"[,;] |,(?=[\r\n])|;-?[)D]|&#?\w+;")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")
_NUMBERED = re.compile(r"[A-Za-z_-]*\d(?:[\w.:/+-]| (?=\d))*(?<!\.)")


def joins_whole_rows(cells: Sequence[str], delimiter: str, width: int) -> bool:
    """Whether each line of this record would be a row of `width` cells, were the marks just text."""
    # Only a program that does quote its cells doubles a mark inside one.
    if width == 1 or any('"' in cell and _LINE_END.search(cell) for cell in cells):
        return False
    bare = [_PROSE.sub(" ", cell) for cell in cells]
    if sum(len(_LINE_END.findall(cell)) for cell in cells) == 1:
        bare = [_DECIMAL_COMMA.sub("", cell) for cell in bare]
    lines = re.split(r"[\r\n]+", delimiter.join(bare))
    if len(lines) == 1 or any(line.count(delimiter) < width - 1 for line in lines):
        return False
    # People also type commas without a space, so there each line must begin or end with an id or a time.
    return delimiter != "," or any(
        all(_NUMBERED.fullmatch(line.split(",")[end]) for line in lines) for end in (0, -1)
    )
