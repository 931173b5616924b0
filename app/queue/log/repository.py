from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

from pydantic import TypeAdapter
from sqlalchemy import Connection, RowMapping, exists, func, insert, select, tuple_

from app.db.locks import Lock, hold
from app.errors import Conflict
from app.queue.cases.repository import answers_on, answers_on_all_sites
from app.queue.cases.schemas import Answer
from app.queue.cursors import NUMBER_CURSORS, Cursors, RowNumber
from app.queue.digests import event_id
from app.queue.log.schemas import Entry, Event, EventData, Feed, FeedRequest, LogPage, LogRequest
from app.queue.tables import comments, decisions_note, decisions_statement, log, not_erased, notes, statements
from app.sites.scope import Scope

# An entry's number and its event's id. A number alone is the start, or was stored under an older release.
_FEED_CURSORS: Cursors[tuple[int, str] | int] = Cursors(TypeAdapter(tuple[RowNumber, str] | RowNumber))

_decidable = not_erased & (comments.c.status != "withdrawn")
_undoable = (comments.c.decided_revision == log.c.revision) & _decidable
_later = log.alias("later")
_ENTRIES = (
    select(
        log,
        comments.c.id,
        *notes.c["reason", "statement"],
        *statements.c["house_rule", "spam"],
        statements.c.text.label("statement_text"),
        _undoable.label("undoable"),
        exists()
        .where(_later.c.comment == log.c.comment, _later.c.revision > log.c.revision)
        .where(_later.c.announced | _later.c.on_platform)
        .label("superseded"),
    )
    .join_from(log, comments)
    .outerjoin(notes, decisions_note)
    .outerjoin(statements, decisions_statement)
)


def append(scope: Scope, entries: Sequence[Mapping[str, object]]) -> None:
    # Held until the commit, so that entries appear in the order of their numbers and a feed skips none.
    hold(scope.connection, Lock.LOG)
    scope.execute(insert(log), entries)


def read_log(scopes: Sequence[Scope], request: LogRequest) -> LogPage:
    wanted = ((log.c.actor, request.actor), (comments.c.id, request.comment), (log.c.bulk, request.bulk))
    query = _ENTRIES.where(*(column == value for column, value in wanted if value))
    if request.since:
        query = query.where(log.c.at >= request.since)
    if request.until:
        query = query.where(log.c.at < request.until)
    if (before := NUMBER_CURSORS.read(request.cursor)) is not None:
        query = query.where(log.c.number < before)
    query = query.order_by(log.c.number.desc()).limit(request.limit + 1)
    rows: list[RowMapping] = []
    for scope in scopes:
        # A comment or a bulk has a better index than the site's.
        own = query if request.comment or request.bulk else query.where(scope.owns(log))
        rows += scope.execute(own).mappings()
    rows.sort(key=lambda row: row["number"], reverse=True)
    entries = [_entry(row) for row in rows[: request.limit]]
    more = len(rows) > len(entries)
    return LogPage(
        entries=entries,
        undoable=_count_undoable(scopes, {entry.bulk for entry in entries if entry.undoable}),
        next_cursor=NUMBER_CURSORS.write(entries[-1].number) if more else None,
    )


def _count_undoable(scopes: Sequence[Scope], bulks: Collection[str]) -> Counter[str]:
    query = select(log.c.bulk, func.count()).join_from(log, comments).where(log.c.bulk.in_(bulks), _undoable)
    counts: Counter[str] = Counter()
    for scope in scopes:
        counts.update(dict(scope.execute(query.group_by(log.c.bulk)).all()))
    return counts


def entries_of(scope: Scope, numbers: Collection[int]) -> dict[int, list[Entry]]:
    found = defaultdict(list)
    query = _ENTRIES.where(log.c.comment.in_(numbers)).order_by(log.c.comment, log.c.revision)
    for row in scope.execute(query).mappings():
        found[row["comment"]].append(_entry(row))
    return found


def read_feed(scope: Scope, request: FeedRequest) -> Feed:
    last = _last_read(scope, request.cursor)
    query = _ENTRIES.where(scope.owns(log), log.c.number > (last["number"] if last else 0), log.c.announced)
    rows = scope.execute(query.order_by(log.c.number).limit(request.limit)).mappings().all()
    last = rows[-1] if rows else last
    answers = answers_on(scope, {row["comment"] for row in rows}) if rows else {}
    return Feed(
        events=[_event(row, answers[row["comment"]]) for row in rows],
        next_cursor=_FEED_CURSORS.write((last["number"], event_id(last)) if last else 0),
    )


def _last_read(scope: Scope, cursor: str | None) -> RowMapping | None:
    """A restored database gives out numbers again, and going on from one would skip decisions."""
    if not (place := _FEED_CURSORS.read(cursor)):
        return None
    number, id = place if isinstance(place, tuple) else (place, None)
    entry = scope.execute(select(log).where(log.c.number == number, log.c.announced)).mappings().first()
    if not entry or id not in (None, event_id(entry)):
        raise Conflict(
            "The cursor's event is not in this feed: it is another site's, or a backup was restored. "
            "Forget the cursor and the comments' revisions, and read the feed from its start.",
            cause="cursor",
        )
    return entry


def events_on_all_sites(connection: Connection, revisions: Mapping[int, int]) -> dict[int, Event]:
    """The event at each comment's revision. Both go by the comment's number."""
    which = log.c.comment.in_(revisions) & tuple_(log.c.comment, log.c.revision).in_(revisions.items())
    rows = {row["comment"]: row for row in connection.execute(_ENTRIES.where(which)).mappings()}
    answers = answers_on_all_sites(connection, rows)
    return {number: _event(row, answers[number]) for number, row in rows.items()}


def _entry(row: RowMapping) -> Entry:
    return Entry.model_validate({**row, "comment": row["id"], "undoable": bool(row["undoable"])})


def _event(row: RowMapping, answers: Sequence[Answer]) -> Event:
    given = [answer for answer in answers if answer.revision <= row["revision"]]
    return Event(
        id=event_id(row),
        type=f"comment.{row['status']}",
        timestamp=row["at"],
        superseded=row["superseded"],
        data=EventData.model_validate({**row, "spam": bool(row["spam"]), "answers": given}),
    )
