from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, Select, func, literal, select

from app.queue.tables import (
    comments,
    current_text,
    feedback,
    feedback_held,
    feedback_scores,
    is_decision,
    log,
    not_erased,
    ranks,
    samples,
    standing_decision,
    texts,
)
from app.sites.scope import Scope

_by_a_person = standing_decision & ~log.c.automatic
_DECIDED = (
    select(
        comments.c.number,
        comments.c.created_at.label("at"),
        (log.c.status == "rejected").label("rejected"),
        func.coalesce(samples.c.chance, 1.0).label("chance"),
        func.coalesce(samples.c.least_chance, 1.0).label("least_chance"),
    )
    .select_from(comments.join(log, _by_a_person).outerjoin(samples, samples.c.comment == comments.c.number))
    .order_by(comments.c.number.desc())
)
_REPORTED = select(
    feedback.c.number,
    feedback.c.received_at.label("at"),
    (feedback.c.status == "rejected").label("rejected"),
    literal(1.0).label("chance"),
    literal(1.0).label("least_chance"),
).order_by(feedback.c.number.desc())


class Progress(NamedTuple):
    """The numbers of a site's newest log entry and feedback."""

    last_entry: int
    last_feedback: int


def decided_texts(scope: Scope, before: int, limit: int) -> Sequence[Row[Any]]:
    """People's standing decisions, from the highest number down."""
    query = _DECIDED.add_columns(texts.c.text).join(texts, current_text)
    return _first(scope, query, limit, scope.owns(comments), comments.c.number < before, not_erased)


def reported_texts(scope: Scope, before: int, limit: int) -> Sequence[Row[Any]]:
    query = _REPORTED.add_columns(feedback.c.text)
    return _first(scope, query, limit, scope.owns(feedback), feedback.c.number < before, feedback_held)


def scored_decisions(scope: Scope, filter: str, since: datetime, limit: int) -> list[Row[Any]]:
    """Decisions and feedback with the score that is stored for them."""
    decided = _DECIDED.add_columns(ranks.c.score).join(ranks, ranks.c.comment == comments.c.number)
    reported = _REPORTED.add_columns(feedback_scores.c.score).join(feedback_scores)
    recent_feedback = scope.owns(feedback), feedback.c.received_at >= since
    return [
        *_first(scope, decided, limit, scope.owns(comments), log.c.at >= since, ranks.c.filter == filter),
        *_first(scope, reported, limit, *recent_feedback, feedback_scores.c.filter == filter),
    ]


def count_spot_checks(scope: Scope) -> tuple[int, int]:
    """How many were drawn, and how many of them a person has decided."""
    drawn = select(func.count()).join_from(samples, comments).where(scope.owns(samples), samples.c.chance < 1)
    return scope.scalar(drawn), scope.scalar(drawn.join(log, _by_a_person))


def count_erasures(scope: Scope) -> int:
    """Of decided comments and of feedback, on request."""
    decided = select(func.count()).where(log.c.action == "erase", log.c.decided_revision.is_not(None))
    reported = select(func.count()).where(scope.owns(feedback), feedback.c.erased)
    return int(scope.scalar(decided.where(scope.owns(log))) + scope.scalar(reported))


def read_progress(scope: Scope) -> Progress:
    highest = (select(func.max(table.c.number)).where(scope.owns(table)) for table in (log, feedback))
    return Progress(*(scope.scalar(query) or 0 for query in highest))


def count_since(scope: Scope, progress: Progress) -> int:
    """People's decisions and feedback."""
    by_people = is_decision & ~log.c.automatic
    decided = select(func.count()).where(scope.owns(log), log.c.number > progress.last_entry, by_people)
    reported = select(func.count()).where(scope.owns(feedback), feedback.c.number > progress.last_feedback)
    return int(scope.scalar(decided) + scope.scalar(reported))


def _first(scope: Scope, query: Select[Any], limit: int, *which: ColumnElement[bool]) -> Sequence[Row[Any]]:
    return scope.execute(query.where(*which).limit(limit)).all()
