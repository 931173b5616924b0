from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import datetime

from sqlalchemy import insert, select

from app.queue.comments.state import State
from app.queue.digests import digest, digest_if_given
from app.queue.intake.schemas import Submission
from app.queue.ranking.assessment import Assessment
from app.queue.tables import comments, current_text, parent_texts, texts
from app.sites.scope import Scope

_KEPT_BY_AN_EDIT = ("author", "thread", "url")


def insert_comments(
    scope: Scope, arrivals: Sequence[tuple[Submission, Assessment]], at: datetime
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
            "created_at": submission.created_at or at,
            "edited_at": submission.edited_at,
            "changed_at": at,
            **assessment.flags,
        }
        for submission, assessment in arrivals
    ]
    inserted = scope.execute(insert(comments).returning(comments), rows).mappings()
    states = {row["id"]: State(**row) for row in inserted}
    parents = [
        {"comment": states[submission.id].number, "text": text, "digest": digest(text)}
        for submission, _ in arrivals
        if (text := submission.parent_text)
    ]
    if parents:
        scope.execute(insert(parent_texts), parents)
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


def text_digests(scope: Scope, numbers: Collection[int]) -> dict[int, list[bytes | None]]:
    """Of each comment's texts, the current one last."""
    found = defaultdict(list)
    query = select(texts.c.comment, texts.c.digest).where(texts.c.comment.in_(numbers))
    for number, text_digest in scope.execute(query.order_by(texts.c.comment, texts.c.revision)):
        found[number].append(text_digest)
    return found


def kept_by_an_edit(scope: Scope, numbers: Collection[int]) -> dict[int, dict[str, str]]:
    query = select(comments.c.number, *texts.c[_KEPT_BY_AN_EDIT]).join(texts, current_text)
    return {
        number: {name: value for name, value in zip(_KEPT_BY_AN_EDIT, values, strict=True) if value}
        for number, *values in scope.execute(query.where(comments.c.number.in_(numbers)))
    }
