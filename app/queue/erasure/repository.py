from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import ColumnElement, Row, exists, select, update

from app.queue.cases.repository import given_by
from app.queue.comments.repository import lock, save
from app.queue.comments.state import State
from app.queue.digests import digest
from app.queue.feedback.repository import remove_feedback
from app.queue.parents.repository import forget_parents
from app.queue.signals.repository import forget_unused, lock_history
from app.queue.tables import (
    answers,
    blanks,
    cases,
    comments,
    erasure_due,
    feedback,
    feedback_held,
    has_hold,
    legal_holds,
    not_erased,
    notes,
    parent_texts,
    reports,
    signals,
    statements,
    texts,
    unanswered,
)
from app.queue.triage import SIGNALS, replaced
from app.sites.scope import Scope

_STEP = 500

_has_open_case = exists().where(cases.c.comment == comments.c.number, unanswered)
_undecided_threat = comments.c.threat & (comments.c.status == "pending") & not_erased
_KEPT = (
    comments.c.legal_hold
    | (comments.c.under_review & _has_open_case)
    | _undecided_threat
    | has_hold("unseen_threat")
)


def numbers_due(scope: Scope) -> Sequence[Row[int, str]]:
    """The comments whose erasure need wait no longer, each with who asked for it."""
    query = select(*comments.c["number", "erasure_asked_by"]).where(erasure_due, ~_KEPT)
    return scope.execute(query.limit(_STEP)).all()


def lock_decided_before(scope: Scope, cutoff: datetime) -> list[State]:
    settled = comments.c.status.in_(["approved", "rejected", "withdrawn"])
    # An erasure that was asked for removes more than expiry does.
    expired = settled & (comments.c.changed_at < cutoff) & not_erased & ~_KEPT & ~erasure_due
    numbers = scope.scalars(select(comments.c.number).where(scope.owns(comments), expired).limit(_STEP)).all()
    return lock(scope, comments.c.number.in_(numbers) & expired)


def blank_comments(scope: Scope, states: Sequence[State], at: datetime) -> None:
    """All that is personal about these comments, and the copies of their texts that replies carry."""
    numbers = [state.number for state in states]
    lock_history(scope)
    forget_parents(scope, {state.number: state.id for state in states})
    for table in (texts, parent_texts, notes, statements, cases, legal_holds, reports, signals):
        scope.execute(update(table).where(table.c.comment.in_(numbers)).values(blanks(table)))
    # An answer to a notice says nothing of anyone, and may not have reached the notifier yet.
    to_appeals = answers.c.case.in_(
        select(cases.c.number).where(cases.c.comment.in_(numbers), cases.c.kind == "appeal")
    )
    scope.execute(update(answers).where(to_appeals).values(blanks(answers)))
    # An older database's copies have the digest of their exact text.
    quoted = _is_text_of(parent_texts.c.digest, numbers)
    scope.execute(update(parent_texts).where(quoted).values(blanks(parent_texts)))
    originals = [state.original for state in states]
    for state in states:
        state.holds, state.original = replaced(state.holds, (*SIGNALS, "spot_check")), None
        state.author_digest = state.thread_digest = state.claimed_by = state.claimed_until = None
        state.erasure_asked_by, state.under_review = None, False
        state.erased_at = state.erased_at or at
    save(
        scope,
        states,
        "author_digest",
        "thread_digest",
        "erased_at",
        "erasure_asked_by",
        "under_review",
        "holds",
        "original",
    )
    forget_unused(scope, originals)


def forget_texts(scope: Scope, numbers: Sequence[int]) -> int:
    """Drop even the digests by which these comments' texts are known. Counts the feedback that had one."""
    copies = remove_feedback(scope, _is_text_of(feedback.c.text_digest, numbers), {"erased": True})
    scope.execute(update(texts).where(texts.c.comment.in_(numbers)).values(digest=None))
    scope.execute(update(reports).where(reports.c.comment.in_(numbers)).values(fingerprint=None))
    scope.execute(update(cases).where(cases.c.comment.in_(numbers)).values(fingerprint=None))
    return copies


def blank_reports_by(scope: Scope, reporter: str) -> int:
    statement = update(reports).where(reports.c.reporter_digest == digest(reporter))
    return scope.execute(statement.values(blanks(reports))).rowcount


def ask_to_erase_notices(scope: Scope, email: str) -> None:
    scope.execute(update(cases).where(given_by(email)).values(erasure_due=True))


def notices_due(scope: Scope) -> Sequence[int]:
    """Those that have their answer and are no evidence."""
    query = (
        select(cases.c.number).join(comments).where(cases.c.erasure_due, ~unanswered, ~comments.c.legal_hold)
    )
    return scope.scalars(query).all()


def blank_notices_due(scope: Scope) -> int:
    statement = update(cases).where(cases.c.number.in_(notices_due(scope)))
    return scope.execute(statement.values({**blanks(cases), "erasure_due": False})).rowcount


def notices_kept(scope: Scope, email: str) -> Sequence[Row[str, bool]]:
    """Each one's id, and whether its comment is on legal hold."""
    query = select(cases.c.id, comments.c.legal_hold).join(comments).where(given_by(email))
    return scope.execute(query.order_by(cases.c.number)).all()


def erase_feedback(scope: Scope, client_token: str) -> int:
    return remove_feedback(scope, feedback.c.token_digest == digest(client_token), {"erased": True})


def expire_feedback(scope: Scope, cutoff: datetime) -> int:
    due = (
        select(feedback.c.number)
        .where(scope.owns(feedback), feedback_held, feedback.c.received_at < cutoff)
        .limit(_STEP)
    )
    return scope.execute(update(feedback).where(feedback.c.number.in_(due)).values(blanks(feedback))).rowcount


def _is_text_of(text_digest: ColumnElement[bytes], numbers: Sequence[int]) -> ColumnElement[bool]:
    return text_digest.in_(select(texts.c.digest).where(texts.c.comment.in_(numbers)))
