from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, RowMapping, bindparam, func, select, update

from app.db.columns import now
from app.queue.comments.schemas import Comment
from app.queue.comments.state import State
from app.queue.digests import digest
from app.queue.tables import (
    cases,
    comments,
    current_text,
    decisions_note,
    decisions_statement,
    log,
    notes,
    parent_texts,
    ranks,
    signals,
    standing_decision,
    statements,
    texts,
    texts_signals,
    unanswered,
)
from app.sites.scope import Scope

_DECISION_FIELDS = (log.c.action, log.c.actor.label("by"), log.c.automatic, log.c.at, log.c.bulk)
_parent, _parents_text = comments.alias("parent"), texts.alias("parents_text")
_VIEW = select(
    comments,
    *texts.c["text", "author", "thread", "url"],
    func.coalesce(_parents_text.c.text, parent_texts.c.text).label("parent_text"),
    signals.c.raised,
    *_DECISION_FIELDS,
    *notes.c["reason", "statement"],
    statements.c.house_rule,
).select_from(
    comments.join(texts, current_text)
    .outerjoin(parent_texts, parent_texts.c.comment == comments.c.number)
    .outerjoin(_parent, _parent.c.id == comments.c.parent_id)
    .outerjoin(
        _parents_text,
        (_parents_text.c.comment == _parent.c.number) & (_parents_text.c.revision == _parent.c.text_revision),
    )
    .outerjoin(signals, texts_signals)
    .outerjoin(log, standing_decision)
    .outerjoin(notes, decisions_note)
    .outerjoin(statements, decisions_statement)
)


def lock(scope: Scope, which: ColumnElement[bool], limit: int | None = None) -> list[State]:
    """Always in the same order, so that two transactions do not wait for each other."""
    query = select(comments).where(which).order_by(comments.c.number).limit(limit).with_for_update()
    return [State(**row) for row in scope.execute(query).mappings()]


def lock_by_id(scope: Scope, ids: Collection[str]) -> dict[str, State]:
    return {state.id: state for state in lock(scope, comments.c.id.in_(ids))}


def lock_by_number(scope: Scope, numbers: Collection[int]) -> list[State]:
    return lock(scope, comments.c.number.in_(numbers))


def save(scope: Scope, states: Iterable[State], *columns: str) -> None:
    rows = [{"which": state.number} | {name: getattr(state, name) for name in columns} for state in states]
    if rows:
        scope.execute(update(comments).where(comments.c.number == bindparam("which")), rows)


def find_number(scope: Scope, comment_id: str) -> int | None:
    number: int | None = scope.scalar(select(comments.c.number).where(comments.c.id == comment_id))
    return number


def look_up(scopes: Sequence[Scope], ids: Collection[str], filters: Mapping[str, str]) -> list[Comment]:
    query = select(comments.c.number).where(comments.c.id.in_(ids)).order_by(comments.c.number)
    return [
        comment
        for scope in scopes
        for comment in load(scope, scope.scalars(query).all(), filters[scope.site])
    ]


def known_ids(scope: Scope, ids: Collection[str]) -> Sequence[str]:
    return scope.scalars(select(comments.c.id).where(comments.c.id.in_(ids))).all()


def numbers_after(scope: Scope, after: int, limit: int) -> Sequence[int]:
    """For walking all of a site's comments in short transactions."""
    query = select(comments.c.number).where(scope.owns(comments), comments.c.number > after)
    return scope.scalars(query.order_by(comments.c.number).limit(limit)).all()


def numbers_by(scope: Scope, author: str) -> Sequence[int]:
    return sorted(scope.scalars(select(comments.c.number).where(comments.c.author_digest == digest(author))))


def load_ranks(scope: Scope, numbers: Collection[int]) -> dict[int, dict[str, RowMapping]]:
    found: dict[int, dict[str, RowMapping]] = defaultdict(dict)
    columns = ranks.c["comment", "filter", "version", "score", "obvious", "categories", "position"]
    for row in scope.execute(select(*columns).where(ranks.c.comment.in_(numbers))).mappings():
        found[row["comment"]][row["filter"]] = row
    return found


def open_cases(scope: Scope, numbers: Collection[int]) -> dict[int, list[RowMapping]]:
    found: dict[int, list[RowMapping]] = defaultdict(list)
    if numbers:
        query = select(cases).where(cases.c.comment.in_(numbers), unanswered).order_by(cases.c.number)
        for row in scope.execute(query).mappings():
            found[row["comment"]].append(row)
    return found


def load(scope: Scope, numbers: Sequence[int], filter: str | None = None) -> list[Comment]:
    """In the order given, under `filter` if that has scored them and else under their own."""
    if not numbers:
        return []
    all_ranks, at = load_ranks(scope, numbers), now()
    rows = scope.execute(_VIEW.where(comments.c.number.in_(numbers))).mappings().all()
    waiting = open_cases(scope, [row["number"] for row in rows if row["under_review"]])
    found = {
        row["number"]: _comment(
            {**row, "cases": waiting[row["number"]]}, all_ranks[row["number"]], filter, at
        )
        for row in rows
    }
    return [found[number] for number in numbers]


def load_across(
    scopes: Sequence[Scope], places: Sequence[tuple[str, int]], filters: Mapping[str, str]
) -> list[Comment]:
    """In the order given. A place is a site and a number, and `filters` has each site's filter."""
    loaded = {
        scope.site: iter(
            load(scope, [number for site, number in places if site == scope.site], filters[scope.site])
        )
        for scope in scopes
    }
    return [next(loaded[site]) for site, _ in places]


def _comment(
    row: dict[str, Any], own_ranks: dict[str, RowMapping], filter: str | None, at: datetime
) -> Comment:
    rank = own_ranks.get(filter or "") or own_ranks[row["filter"]]
    claimed = row["claimed_until"] and row["claimed_until"] > at
    return Comment.model_validate(
        {
            **row,
            **rank,
            "text": row["text"] or "",
            "signals": row["raised"] or [],
            "priority": 0 - rank["position"],
            "scores": {name: other["score"] for name, other in own_ranks.items()},
            "erased": row["erased_at"] is not None,
            "claim": {"holder": row["claimed_by"], "expires_at": row["claimed_until"]} if claimed else None,
            "cases": [
                {**case, "text": case["text"] if case["kind"] == "appeal" else None} for case in row["cases"]
            ],
            "erasure_due": row["erasure_asked_by"] is not None,
            "decision": row if row["action"] else None,
        }
    )
