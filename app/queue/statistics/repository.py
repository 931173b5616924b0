from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, func, select, true, union_all

from app.queue.fields import Status
from app.queue.statistics.schemas import Backlog
from app.queue.tables import (
    comments,
    feedback,
    feedback_scores,
    has_hold,
    imported,
    is_decision,
    log,
    not_erased,
    ranks,
    standing_decision,
)
from app.sites.scope import Scope

STEPS = 100


class Bin(NamedTuple):
    """People's verdicts on texts of about one score."""

    half_steps: int
    """Even for a score exactly on a step, odd between two: `<` and `>` can both be answered exactly."""
    rejected: bool
    approvable: bool
    size: int


def read_backlog(scope: Scope, at: datetime) -> Backlog:
    count, unseen = func.count(), has_hold("unseen_threat")
    query = select(
        count,
        count.filter(comments.c.threat & ~unseen),
        count.filter(comments.c.claimed_until > at),
        func.min(comments.c.changed_at),
    )
    size, threats, claimed, since = scope.execute(
        query.where(scope.owns(comments), comments.c.status == "pending", not_erased)
    ).one()
    threats += scope.scalar(
        select(count).where(scope.owns(comments), comments.c.under_review == true(), unseen)
    )
    wait = max((at - since).total_seconds(), 0) if since else None
    return Backlog(backlog=size, threats=threats, claimed=claimed, oldest_wait_seconds=wait)


def count_decisions(scope: Scope, since: datetime) -> Sequence[tuple[str, bool, Status, int]]:
    """By actor, whether automatic, and status. A decision that was undone or corrected does not count."""
    later = log.alias("later")
    # An edit or a report ends a decision without finding fault with it.
    served_its_time = select(later.c.number).where(
        later.c.comment == log.c.comment,
        later.c.previous_decided_revision == log.c.revision,
        later.c.decided_revision.is_(None),
        later.c.action != "undo",
    )
    stands = comments.c.decided_revision == log.c.revision
    groups = (log.c.actor, log.c.automatic, log.c.status)
    query = select(*groups, func.count()).join_from(log, comments).group_by(*groups)
    decided = (scope.owns(log), log.c.at >= since, is_decision, ~imported)
    return scope.execute(query.where(*decided, stands | served_its_time.exists())).all()


def read_bins(scope: Scope, filter: str, since: datetime) -> list[Bin]:
    decided = (
        select(_half_steps(ranks.c.score), log.c.status, (comments.c.holds == ()).label("approvable"))
        .select_from(log.join(comments, standing_decision).join(ranks, ranks.c.comment == log.c.comment))
        .where(scope.owns(log), log.c.at >= since, ~log.c.automatic, ranks.c.filter == filter)
    )
    reported = (
        select(_half_steps(feedback_scores.c.score), feedback.c.status, feedback.c.approvable)
        .join_from(feedback, feedback_scores)
        .where(scope.owns(feedback), feedback.c.received_at >= since, feedback_scores.c.filter == filter)
    )
    verdicts = union_all(decided, reported).subquery()
    rows = scope.execute(select(verdicts, func.count()).group_by(*verdicts.c))
    return [Bin(int(half), status == "rejected", approvable, size) for half, status, approvable, size in rows]


def _half_steps(score: ColumnElement[float]) -> ColumnElement[Any]:
    return (func.floor(score * STEPS) - func.floor(score * -STEPS)).label("half_steps")
