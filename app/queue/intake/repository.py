from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime

from sqlalchemy import insert, select

from app.queue.comments.state import State
from app.queue.digests import digest, digest_if_given
from app.queue.intake.order import StoredText
from app.queue.intake.schemas import Submission
from app.queue.ranking.assessment import Assessment
from app.queue.tables import comments, current_text, log, texts
from app.sites.scope import Scope

_KEPT_BY_AN_EDIT = ("author", "thread", "url")


def insert_comments(
    scope: Scope,
    arrivals: Sequence[tuple[Submission, Assessment]],
    originals: Sequence[int | None],
    at: datetime,
) -> list[State]:
    rows = [
        {
            "id": submission.id,
            "filter": assessment.filter,
            "status": "pending",
            "revision": 1,
            "text_revision": 1,
            "edits": 0,
            "reports": 0,
            "author_digest": digest_if_given(submission.author),
            "thread_digest": digest_if_given(submission.thread),
            "parent_id": submission.parent_id or None,
            "created_at": submission.created_at or at,
            "edited_at": submission.edited_at,
            "changed_at": at,
            "holds": assessment.doubts,
            "original": original,
            "written_at": submission.edited_at or submission.created_at or at,
            **assessment.flags,
        }
        for (submission, assessment), original in zip(arrivals, originals, strict=True)
    ]
    inserted = scope.execute(insert(comments).returning(comments), rows).mappings()
    states = {row["id"]: State(**row) for row in inserted}
    return [states[submission.id] for submission, _ in arrivals]


def insert_texts(scope: Scope, written: Sequence[tuple[State, Submission]], at: datetime) -> None:
    rows = [
        {
            "comment": state.number,
            "revision": state.text_revision,
            "received_at": at,
            "text": submission.text,
            "folded": submission.text.casefold(),
            "digest": digest(submission.text),
            **{name: getattr(submission, name) or None for name in _KEPT_BY_AN_EDIT},
        }
        for state, submission in written
    ]
    scope.execute(insert(texts), rows)


def stored_texts(scope: Scope, numbers: Collection[int]) -> dict[int, list[StoredText]]:
    """Each comment's, the current one last."""
    found: dict[int, list[StoredText]] = defaultdict(list)
    its_edit = (log.c.comment == texts.c.comment) & (log.c.revision == texts.c.revision)
    query = select(*texts.c["comment", "digest", "received_at"], log.c.previous_status).outerjoin(
        log, its_edit
    )
    for row in scope.execute(
        query.where(texts.c.comment.in_(numbers)).order_by(texts.c.comment, texts.c.revision)
    ):
        if row.previous_status == "rejected":
            found[row.comment][-1].rejected = True
        found[row.comment].append(StoredText(row.digest, row.received_at))
    return found


def kept_by_an_edit(scope: Scope, numbers: Collection[int]) -> dict[int, dict[str, str]]:
    query = select(comments.c.number, *texts.c[_KEPT_BY_AN_EDIT]).join(texts, current_text)
    return {
        number: {name: value for name, value in zip(_KEPT_BY_AN_EDIT, values, strict=True) if value}
        for number, *values in scope.execute(query.where(comments.c.number.in_(numbers)))
    }
