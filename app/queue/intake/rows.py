"""The rows of a file as submissions to the queue."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime

from pydantic import ValidationError

from app.files.decisions import Decisions
from app.files.source import FileError
from app.files.table import Row, Table, Tally, cell_text
from app.files.times import CREATION_COLUMNS, AmbiguousDateError
from app.queue.fields import Status
from app.queue.intake.authors import TakenIdError
from app.queue.intake.schemas import Submission
from app.queue.intake.service import Stored

_USUAL_NAMES = {
    "id": ("id", "commentid", "kommentarid"),
    "author": ("author", "user", "username", "autor", "verfasser", "nutzer", "benutzer"),
    "thread": ("thread", "article", "artikel"),
    "url": ("url", "link"),
    "parent_id": ("parentid", "commentparent"),
    "parent_text": ("parenttext",),
    "created_at": CREATION_COLUMNS,
    "edited_at": ("editedat", "edited", "bearbeitetam"),
}
_TIMES = ("created_at", "edited_at")
_IDS = ("id", "parent_id")
# Excel saves a number of twelve digits or more like this, so many ids become the same wrong one.
_ROUNDED_NUMBER = re.compile(r"\d(?:[.,]\d+)?E\+\d\d", re.IGNORECASE)


class Submissions:
    """A row that the queue would not take is told to `report`, and the others go on."""

    def __init__(
        self,
        table: Table,
        chosen: Sequence[str],
        parse_time: Callable[[str], datetime],
        report: Callable[[FileError], object],
        decisions: Decisions | None = None,
    ) -> None:
        self.columns = _find_columns(table, chosen)
        self.refused = Tally()
        self.statuses: dict[str, Status] = {}
        """By id, of the rows that `decisions` finds decided."""
        self._table = table
        self._decisions = decisions
        self._parse_time = parse_time
        self._report = report
        self._firsts: dict[str, tuple[int, int]] = {}
        self._copies: Counter[str] = Counter()

    def __iter__(self) -> Iterator[Submission]:
        for row in (row for row in self._table if row.text):
            try:
                submission = self._submission(row)
            except ValidationError as error:
                problem = error.errors()[0]
                self._refuse(row.line, ": ".join([*map(str, problem["loc"]), problem["msg"]]))
            except AmbiguousDateError as error:
                self._refuse(row.line, f"{error}; pass --date-order dmy or mdy")
            except ValueError as error:
                self._refuse(row.line, str(error))
            else:
                content = hash((submission.text, submission.author))
                first_line, first_content = self._firsts.setdefault(submission.id, (row.line, content))
                if first_line == row.line:
                    if self._decisions and (accepted := self._decisions.accepted(row)) is not None:
                        self.statuses[submission.id] = "approved" if accepted else "rejected"
                    yield submission
                elif first_content == content:
                    self._table.tallies["Skipped as the same id and text again"].add(row.line)
                else:
                    self._refuse(
                        row.line, f"an earlier row has the id {submission.id!r} and another text or author"
                    )

    def store(self, batch: Sequence[Submission], intake: Callable[[Sequence[Submission]], Stored]) -> Stored:
        """Hand a batch of these to the queue, without the rows whose ids are another author's."""
        try:
            return intake(batch)
        except TakenIdError as error:
            taken = [batch[index].id for index in error.indices]
        for id in taken:
            self._refuse(self._firsts[id][0], f"a comment by another author has the id {id!r}")
        return self.store([submission for submission in batch if submission.id not in taken], intake)

    def _submission(self, row: Row) -> Submission:
        written = {field: cell_text(row.cells.get(column)).strip() for field, column in self.columns.items()}
        for field in _IDS:
            if _ROUNDED_NUMBER.fullmatch(id := written.get(field, "")):
                raise ValueError(f"a spreadsheet has rounded the {field} to {id}; open that column as text")
        fields = {
            field: self._parse_time(value) if field in _TIMES else value
            for field, value in written.items()
            if value
        }
        if "id" not in self.columns:
            fields["id"] = self._make_id(
                row.text, *(written[name] for name in written if name != "parent_id")
            )
        return Submission.model_validate({**fields, "text": row.text})

    def _make_id(self, *content: str) -> str:
        """From the content, so that importing again adds nothing; numbered, so that equal rows all arrive."""
        digest = hashlib.sha256(ascii(content).encode()).hexdigest()[:20]
        self._copies[digest] += 1
        return f"import-{digest}-{self._copies[digest]}"

    def _refuse(self, line: int, cause: str) -> None:
        self.refused.add(line)
        self._report(self._table.source.error(f"{cause}.", line))


def _find_columns(table: Table, chosen: Sequence[str]) -> dict[str, str]:
    choices = {field: column for field, _, column in (choice.partition("=") for choice in chosen)}
    if not (choices.keys() <= _USUAL_NAMES.keys() and all(choices.values())):
        raise FileError(f"--field takes FIELD=COLUMN, where FIELD is one of {', '.join(_USUAL_NAMES)}.")
    columns = {
        field: table.find_column(f"the {field}", f"--field {field}=", choices.get(field), names)
        for field, names in _USUAL_NAMES.items()
        if choices.get(field) != "none"
    }
    return {field: column for field, column in columns.items() if column}
