"""Reads no column that an erasure blanks, so none changes a figure."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, exists, func, select

from app.filters.protocol import THRESHOLD
from app.queue.cases.schemas import CaseOutcome
from app.queue.fields import CaseKind, Status
from app.queue.statements.schemas import Source
from app.queue.tables import (
    answers,
    cases,
    comments,
    contested_rejection,
    decisions_statement,
    imported,
    is_decision,
    is_undone,
    log,
    statements,
    texts,
)
from app.sites.house_rules import Ground
from app.sites.scope import Scope


class Period(NamedTuple):
    start: datetime
    end: datetime

    def has(self, time: ColumnElement[datetime]) -> ColumnElement[bool]:
        return (time >= self.start) & (time < self.end)


class Alike(NamedTuple):
    """Decisions that agree in all of these."""

    status: Status
    automatic: bool
    on_platform: bool
    actor: str
    filter: str
    version: str
    house_rule: str | None
    ground: Ground | None
    category: str | None
    source: Source | None
    detected: bool | None
    signal: str | None
    flagged: bool
    appealed: bool
    overturned: bool
    size: int


class CaseFacts(NamedTuple):
    kind: CaseKind
    category: str | None
    trusted_flagger: bool
    against_automatic: bool | None
    at: datetime
    answered_at: datetime | None
    outcome: CaseOutcome | None
    ground: Ground | None


def count_comments(scope: Scope, period: Period) -> int:
    count: int = scope.scalar(
        select(func.count()).where(scope.owns(comments), period.has(comments.c.created_at))
    )
    return count


def count_decisions(scope: Scope, period: Period) -> list[Alike]:
    appealed = exists().where(contested_rejection)
    decisions = (
        select(
            *log.c["status", "automatic", "on_platform", "actor", "filter", "version"],
            *statements.c["house_rule", "ground", "category", "source", "detected", "signal"],
            (log.c.score >= THRESHOLD).label("flagged"),
            appealed.label("appealed"),
            _is_overturned().label("overturned"),
        )
        .outerjoin_from(log, statements, decisions_statement)
        .where(_counts(scope, period))
        .subquery()
    )
    return list(map(Alike._make, scope.execute(select(decisions, func.count()).group_by(*decisions.c))))


def seconds_pending(scope: Scope, period: Period) -> list[float]:
    """Before each decision by a person."""
    earlier = log.alias("earlier")
    returned = select(func.max(earlier.c.at)).where(
        earlier.c.comment == log.c.comment,
        earlier.c.revision < log.c.revision,
        earlier.c.previous_status != "pending",
    )
    arrived = select(texts.c.received_at).where(texts.c.comment == log.c.comment, texts.c.revision == 1)
    query = select(log.c.at, returned.scalar_subquery(), arrived.scalar_subquery()).where(
        _counts(scope, period), ~log.c.automatic, log.c.previous_status == "pending"
    )
    return [(at - (since or first)).total_seconds() for at, since, first in scope.execute(query)]


def read_cases(scope: Scope, period: Period) -> list[CaseFacts]:
    answering = (statements.c.comment == answers.c.comment) & (statements.c.revision == answers.c.revision)
    query = (
        select(
            *cases.c["kind", "category"],
            cases.c.trusted_flagger,
            select(log.c.automatic).where(contested_rejection).scalar_subquery(),
            cases.c.at,
            *answers.c["at", "outcome"],
            statements.c.ground,
        )
        .outerjoin_from(cases, answers, (answers.c.case == cases.c.number) & ~answers.c.undone)
        .outerjoin(statements, answering)
        .where(period.has(cases.c.at))
    )
    return list(map(CaseFacts._make, scope.execute(query)))


def _counts(scope: Scope, period: Period) -> ColumnElement[bool]:
    """Decisions that changed the status. One that was undone counts only if it was automatic."""
    effective = is_decision & (log.c.status != log.c.previous_status) & ~imported
    return scope.owns(log) & period.has(log.c.at) & effective & (log.c.automatic | ~is_undone(log))


def _is_overturned() -> ColumnElement[bool]:
    later, edit = log.alias("later"), log.alias("edit")
    edited = (
        exists()
        .where(edit.c.comment == log.c.comment, edit.c.action == "edit")
        .where(edit.c.revision.between(log.c.revision, later.c.revision))
        .correlate(log, later)
    )
    return exists().where(
        later.c.comment == log.c.comment,
        later.c.revision > log.c.revision,
        later.c.action.in_(["approve", "reject"]),
        later.c.status != log.c.status,
        ~later.c.automatic,
        ~is_undone(later),
        ~edited,
    )
