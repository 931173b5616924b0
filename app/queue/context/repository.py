from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import func, select

from app.queue.comments.schemas import Comment
from app.queue.context.schemas import EarlierText, HoldChange, PrivateNote
from app.queue.digests import digest
from app.queue.fields import STATUSES, Status
from app.queue.tables import comments, legal_holds, log, notes, signals, texts, texts_signals
from app.sites.scope import Scope


def earlier_texts(scope: Scope, numbers: Sequence[int]) -> dict[int, list[EarlierText]]:
    query = (
        select(*texts.c["comment", "revision", "text", "received_at"], signals.c.raised)
        .select_from(texts.join(comments).outerjoin(signals, texts_signals))
        .where(texts.c.comment.in_(numbers), texts.c.revision < comments.c.text_revision)
        .where(texts.c.text.is_not(None))
        .order_by(texts.c.revision)
    )
    found = defaultdict(list)
    for row in scope.execute(query).mappings():
        found[row["comment"]].append(EarlierText(**row, signals=row["raised"] or []))
    return found


def author_record(scope: Scope, comment: Comment) -> dict[Status, int] | None:
    if not comment.author:
        return None
    query = select(comments.c.status, func.count()).where(comments.c.author_digest == digest(comment.author))
    counts = dict(scope.execute(query.group_by(comments.c.status)).all())
    return {
        status: counts.get(status, 0) - (status == comment.status)
        for status in STATUSES
        if status != "withdrawn"
    }


def hold_changes(scope: Scope, numbers: Sequence[int]) -> dict[int, list[HoldChange]]:
    found = defaultdict(list)
    query = select(legal_holds).where(legal_holds.c.comment.in_(numbers)).order_by(legal_holds.c.number)
    for row in scope.execute(query).mappings():
        found[row["comment"]].append(HoldChange(**row))
    return found


def private_notes(scope: Scope, numbers: Sequence[int]) -> list[PrivateNote]:
    query = (
        select(*log.c["revision", "at"], log.c.actor.label("by"), notes.c.private_note.label("text"))
        .join_from(notes, log, (log.c.comment == notes.c.comment) & (log.c.revision == notes.c.revision))
        .where(notes.c.comment.in_(numbers), notes.c.private_note.is_not(None))
    )
    return [PrivateNote(**row) for row in scope.execute(query.order_by(log.c.number)).mappings()]
