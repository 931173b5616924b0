"""Keeping a cell of a CSV file text, where a spreadsheet would run it as a formula."""

import re

# Apostrophes are skipped too, so that `original_text` can tell ours from the author's.
_FORMULA = re.compile(r"'*+(?:[\t\r]|\s*+[-+=@－＋＝＠])")
_NUMBER = re.compile(r"-[0-9]*[.,]?[0-9]+(?:[eE][-+]?[0-9]+)?")


def keep_text(cell: str) -> str:
    """The cell behind an apostrophe if a spreadsheet would run it. A negative number stays a number."""
    return cell if cell[:1].isalnum() or not _would_run(cell) else f"'{cell}"


def original_text(cell: str) -> str:
    """The inverse of `keep_text`, so that a file we wrote reads back as it was meant."""
    return cell[1:] if cell.startswith("'") and _would_run(cell[1:]) else cell


def _would_run(cell: str) -> bool:
    return bool(_FORMULA.match(cell)) and not _NUMBER.fullmatch(cell)
