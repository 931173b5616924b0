import secrets
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, RowMapping, func, insert, select, tuple_, update

from app.queue.cases.schemas import Answer
from app.queue.comments.state import State
from app.queue.digests import digest
from app.queue.fields import CaseKind
from app.queue.tables import answers, cases, comments, contested_rejection, is_decision, log, unanswered
from app.sites.scope import Scope

_ANSWERS = select(
    *cases.c["comment", "kind"], cases.c.id.label("case"), *answers.c["revision", "at", "outcome", "text"]
).where(answers.c.case == cases.c.number, ~answers.c.undone)
_WAITING = comments.c.under_review & (cases.c.comment == comments.c.number) & unanswered


def insert_case(
    scope: Scope, kind: CaseKind, state: State, at: datetime, fields: Mapping[str, object]
) -> None:
    identity = {"id": f"{kind}_{secrets.token_hex(12)}", "kind": kind, "comment": state.number}
    scope.execute(insert(cases), {**identity, "revision": state.revision, "at": at, **fields})


def find_case(scope: Scope, number: int, fingerprint: bytes) -> dict[str, Any] | None:
    found = _read(scope, (cases.c.comment == number) & (cases.c.fingerprint == fingerprint))
    return found[0] if found else None


def cases_on(scope: Scope, numbers: Collection[int], kind: CaseKind) -> dict[int, list[dict[str, Any]]]:
    found = defaultdict(list)
    for case in _read(scope, cases.c.comment.in_(numbers) & (cases.c.kind == kind)):
        found[case["comment_number"]].append(case)
    return found


def notices_by(scope: Scope, email: str) -> list[dict[str, Any]]:
    return _read(scope, given_by(email))


def given_by(email: str) -> ColumnElement[bool]:
    return cases.c.email_digest == email_digest(email)


def email_digest(email: str) -> bytes:
    return digest(email.strip().casefold())


def count_waiting(scope: Scope) -> dict[CaseKind, tuple[int, datetime]]:
    """How many of each kind wait, and since when the oldest does."""
    query = select(cases.c.kind, func.count(), func.min(cases.c.at)).where(scope.owns(comments), _WAITING)
    return {kind: (count, since) for kind, count, since in scope.execute(query.group_by(cases.c.kind))}


def appealed_against(scope: Scope, actor: str) -> Sequence[int]:
    """The comments whose rejection by this person is under appeal."""
    by_actor = select(log.c.actor == actor).where(contested_rejection, ~log.c.automatic).scalar_subquery()
    return scope.scalars(select(comments.c.number).where(scope.owns(comments), _WAITING, by_actor)).all()


def has_decided(scope: Scope, actor: str) -> bool:
    own = scope.owns(log) & (log.c.actor == actor) & is_decision
    return scope.scalar(select(log.c.number).where(own, ~log.c.automatic).limit(1)) is not None


def insert_answers(scope: Scope, rows: Sequence[Mapping[str, object]]) -> None:
    scope.execute(insert(answers), [{**row, "undone": False} for row in rows])


def undo_answers(scope: Scope, revisions: Mapping[int, int]) -> set[int]:
    """Those that these decisions gave. Returns the comments that had any."""
    given = answers.c.comment.in_(revisions) & tuple_(*answers.c["comment", "revision"]).in_(
        revisions.items()
    )
    return set(scope.scalars(update(answers).where(given).values(undone=True).returning(answers.c.comment)))


def answers_on(scope: Scope, numbers: Collection[int]) -> dict[int, list[Answer]]:
    return _by_comment(scope.execute(_ANSWERS.where(answers.c.comment.in_(numbers))).mappings())


def answers_on_all_sites(connection: Connection, numbers: Collection[int]) -> dict[int, list[Answer]]:
    return _by_comment(connection.execute(_ANSWERS.where(answers.c.comment.in_(numbers))).mappings())


def _by_comment(rows: Iterable[RowMapping]) -> dict[int, list[Answer]]:
    found = defaultdict(list)
    for row in sorted(rows, key=lambda row: (row["revision"], row["case"])):
        found[row["comment"]].append(Answer(id=f"{row['case']}_{row['revision']}", **row))
    return found


def _read(scope: Scope, which: ColumnElement[bool]) -> list[dict[str, Any]]:
    """With the fields of an `Appeal` and of a `Notice`."""
    query = select(cases, comments.c.id.label("comment_id")).join(comments).where(which)
    rows = scope.execute(query.order_by(cases.c.number)).mappings().all()
    answered = answers_on(scope, {row["comment"] for row in rows}) if rows else {}
    by_case = {answer.case: answer for own in answered.values() for answer in own}
    return [
        {
            **row,
            "comment": row["comment_id"],
            "comment_number": row["comment"],
            "explanation": row["text"],
            "answer": by_case.get(row["id"]),
        }
        for row in rows
    ]
