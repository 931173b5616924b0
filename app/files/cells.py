"""Keeping a cell of a CSV file text, where a spreadsheet would run it as a formula."""

import re

# Apostrophes are skipped too, so that `original_text` can tell ours from the author's.
_SIGN = "[-+=@－＋＝＠]"
_FORMULA = re.compile(rf"'*+(?:[\t\r]|\s*+{_SIGN})")
_NUMBER = re.compile(r"-[0-9]*[.,]?[0-9]+(?:[eE][-+]?[0-9]+)?")

# A spreadsheet splits at its own language's delimiter. If that is not the file's, it overlooks the quotation
# marks, and cells begin inside ours. Only one that calls a function or a program is guarded, so ";-)" stays.
_INNER_FORMULA = re.compile(rf"""([,;\t\r\n])(?=['"]*+{_SIGN})""")
_GUARDED_INNER_FORMULA = re.compile(rf"""([,;\t\r\n])'(?=['"]*+{_SIGN})""")
_CALL = re.compile(r"\((?<=\w\()|\|")


def keep_text(cell: str) -> str:
    """The cell with an apostrophe before what a spreadsheet would run. A negative number stays a number."""
    if _may_call(cell):
        cell = _INNER_FORMULA.sub(r"\1'", cell)
    return cell if cell[:1].isalnum() or not _would_run(cell) else f"'{cell}"


def original_text(cell: str) -> str:
    """The inverse of `keep_text`, so that a file we wrote reads back as it was meant."""
    if cell.startswith("'") and _would_run(cell[1:]):
        cell = cell[1:]
    return _GUARDED_INNER_FORMULA.sub(r"\1", cell) if _may_call(cell) else cell


def _would_run(cell: str) -> bool:
    return bool(_FORMULA.match(cell)) and not _NUMBER.fullmatch(cell)


def _may_call(cell: str) -> bool:
    return ("(" in cell or "|" in cell) and bool(_CALL.search(cell))
