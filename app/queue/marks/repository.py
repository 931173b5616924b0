from sqlalchemy import ColumnElement, insert, select, update

from app.db.columns import now
from app.queue.cursors import NUMBER_CURSORS
from app.queue.digests import digest
from app.queue.marks.schemas import AuthorMark, MarkPage, MarkPageRequest
from app.queue.tables import blanks, marks
from app.sites.scope import Scope


def insert_mark(scope: Scope, mark: AuthorMark) -> None:
    """Of two transactions that mark one author, the unique digest makes the later one start again."""
    scope.execute(insert(marks), mark.model_dump() | {"author_digest": digest(mark.author)})


def remove_mark(scope: Scope, author: str) -> None:
    _blank(scope, marks.c.author_digest == digest(author))


def remove_ended(scope: Scope) -> None:
    _blank(scope, marks.c.until <= now())


def find_mark(scope: Scope, author: str) -> AuthorMark | None:
    query = select(marks).where(marks.c.author_digest == digest(author), _in_force())
    row = scope.execute(query).mappings().first()
    return AuthorMark(**row) if row else None


def read_marks(scope: Scope, request: MarkPageRequest) -> MarkPage:
    query = select(marks).where(_in_force()).order_by(marks.c.number.desc()).limit(request.limit + 1)
    if (before := NUMBER_CURSORS.read(request.cursor)) is not None:
        query = query.where(marks.c.number < before)
    rows = scope.execute(query).mappings().all()
    page = rows[: request.limit]
    return MarkPage(
        marks=[AuthorMark(**row) for row in page],
        next_cursor=NUMBER_CURSORS.write(page[-1]["number"]) if len(rows) > len(page) else None,
    )


def _in_force() -> ColumnElement[bool]:
    return marks.c.mark.is_not(None) & (marks.c.until.is_(None) | (marks.c.until > now()))


def _blank(scope: Scope, which: ColumnElement[bool]) -> None:
    scope.execute(update(marks).where(which).values(blanks(marks)))
