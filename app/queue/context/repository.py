from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import func, select

from app.queue.comments.schemas import Comment
from app.queue.context.schemas import EarlierText
from app.queue.digests import digest
from app.queue.fields import STATUSES, Status
from app.queue.tables import comments, signals, texts, texts_signals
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
