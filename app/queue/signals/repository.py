from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, bindparam, case, delete, exists, func, insert, literal_column, select

from app.db.columns import Shifted
from app.db.locks import Lock, hold
from app.queue.comments.state import State
from app.queue.fields import STATUSES, Status
from app.queue.tables import (
    anchors,
    comments,
    current_text,
    log,
    marks,
    not_erased,
    originals,
    signals,
    standing_decision,
    texts,
)
from app.queue.triage import Hold
from app.signals.history import (
    APPROVALS_PER_REJECTION,
    FEWEST_REJECTIONS,
    FLOOD_WINDOW,
    LATELY,
    REPEAT_WINDOW,
    History,
)
from app.signals.rules import MAX_COUNT
from app.signals.signal import Signal
from app.sites.scope import Scope

_other = comments.alias("other")
_BY_A_PERSON = select(~log.c.automatic).where(standing_decision).scalar_subquery().label("by_a_person")


class Past(NamedTuple):
    number: int
    id: str
    status: Status
    text: str
    by_a_person: bool | None


def _others(*conditions: ColumnElement[bool], most: int = MAX_COUNT + 1, by_people: bool = False) -> Any:
    """How many comments meet the conditions. Counting stops at `most`, so a flood slows nothing down."""
    found = (
        select(*_other.c["number", "decided_revision"])
        .where(_other.c.site == comments.c.site, *conditions)
        .limit(literal_column(str(most)))
        .correlate(comments, texts)
        .subquery()
    )
    count = select(func.count()).select_from(found)
    if by_people:
        decision = (log.c.comment == found.c.number) & (log.c.revision == found.c.decided_revision)
        count = count.where(exists().where(decision, ~log.c.automatic))
    return count.scalar_subquery()


def _history_query() -> Any:
    """As things stood when each text arrived, so that it serves for the past too."""
    written, created, arrived = comments.c.written_at, comments.c.created_at, texts.c.received_at
    # Naming every status lets the indexes that begin with it serve.
    any_status = _other.c.status.in_(STATUSES)
    rejected = (_other.c.status == "rejected") & (_other.c.changed_at <= arrived)
    rejected &= _other.c.number != comments.c.number
    copy = _other.c.original == comments.c.original
    by_author = _other.c.author_digest == comments.c.author_digest
    # A comment that arrives late may be older than its copies.
    day_after = Shifted(written, REPEAT_WINDOW)
    latest = case((day_after < arrived, day_after), (written < arrived, arrived), else_=written)
    lately = by_author & _other.c.created_at.between(Shifted(arrived, -LATELY), arrived)
    rejections = _others(lately, rejected, by_people=True)
    approvals = _others(lately, _other.c.status == "approved", most=APPROVALS_PER_REJECTION * (MAX_COUNT + 2))
    mark = select(marks.c.mark).where(
        marks.c.author_digest == comments.c.author_digest,
        marks.c.at <= arrived,
        marks.c.until.is_(None) | (marks.c.until > arrived),
    )
    return select(
        comments.c.number,
        _others(copy, any_status, _other.c.written_at.between(Shifted(written, -REPEAT_WINDOW), latest)),
        _others(copy, rejected, by_people=True),
        _others(by_author, any_status, _other.c.created_at.between(Shifted(created, -FLOOD_WINDOW), created)),
        rejections,
        case((rejections >= FEWEST_REJECTIONS, approvals), else_=0),
        mark.scalar_subquery(),
    ).join_from(comments, texts, current_text)


_HISTORY = _history_query()


def lock_history(scope: Scope) -> None:
    """Until the commit, so that a replica sees the copies and floods that another has just taken."""
    hold(scope.connection, Lock.HISTORY, within=scope.site)


def read_histories(scope: Scope, numbers: Collection[int]) -> dict[int, History]:
    rows = scope.execute(_HISTORY.where(comments.c.number.in_(numbers)))
    return {number: History(*facts) for number, *facts in rows}


def insert_signals(scope: Scope, raised: Sequence[tuple[State, Sequence[Signal]]]) -> None:
    rows = [
        {"comment": state.number, "revision": state.text_revision, "raised": list(map(asdict, own))}
        for state, own in raised
    ]
    if rows:
        scope.execute(insert(signals), rows)


def load_originals(scope: Scope, keys: Collection[int]) -> tuple[dict[int, int], dict[int, bytes]]:
    """The original that each of these anchors leads to, and their sketches."""
    own = (originals.c.site == anchors.c.site) & (originals.c.number == anchors.c.original)
    # As a join, SQLite would start from all of the site's originals.
    query = select(*anchors.c["key", "original"], select(originals.c.sketch).where(own).scalar_subquery())
    # Written into the statement, since a driver takes long over ten thousand parameters.
    sought = anchors.c.key.in_(bindparam("keys", sorted(keys), literal_execute=True))
    rows = scope.execute(query.where(scope.owns(anchors), sought)).all()
    return {key: number for key, number, _ in rows}, {number: sketch for _, number, sketch in rows}


def last_original(scope: Scope) -> int:
    query = select(originals.c.number).where(scope.owns(originals)).order_by(originals.c.number.desc())
    return scope.scalar(query.limit(1)) or 0


def insert_originals(scope: Scope, sketches: Mapping[int, bytes], by_anchor: Mapping[int, int]) -> None:
    if sketches:
        scope.execute(
            insert(originals), [{"number": key, "sketch": value} for key, value in sketches.items()]
        )
        scope.upsert(anchors, [{"key": key, "original": number} for key, number in by_anchor.items()])


def forget_unused(scope: Scope, candidates: Collection[int | None]) -> None:
    """Those of these originals whose last copy has been edited or erased. Call it under `lock_history`."""
    if not (numbers := set(filter(None, candidates))):
        return
    used = exists().where(scope.owns(comments), comments.c.original == originals.c.number)
    query = select(originals.c.number).where(scope.owns(originals), originals.c.number.in_(numbers), ~used)
    unused = scope.scalars(query).all()
    scope.execute(delete(anchors).where(anchors.c.original.in_(unused)))
    scope.execute(delete(originals).where(scope.owns(originals), originals.c.number.in_(unused)))


def read_past(scope: Scope, since: datetime, before: int, limit: int) -> list[Past]:
    """The comments that arrived last before the one with this number."""
    query = (
        select(*comments.c["number", "id", "status"], texts.c.text, _BY_A_PERSON)
        .join_from(comments, texts, current_text)
        .where(scope.owns(comments), comments.c.number < before, comments.c.created_at >= since, not_erased)
    )
    return list(map(Past._make, scope.execute(query.order_by(comments.c.number.desc()).limit(limit))))


def count_held(scope: Scope, since: datetime) -> Sequence[tuple[tuple[Hold, ...], Status, bool | None, int]]:
    """By their holds, their status and whether a person gave it."""
    recent = scope.owns(comments) & comments.c.status.in_(STATUSES) & (comments.c.changed_at >= since)
    held = select(*comments.c["holds", "status"], _BY_A_PERSON).where(
        recent, not_erased, comments.c.holds != ()
    )
    groups = held.subquery()
    return scope.execute(select(groups, func.count()).group_by(*groups.c)).all()
