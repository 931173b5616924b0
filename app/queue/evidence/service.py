import hashlib
from collections.abc import Sequence

from app.access.schemas import Key
from app.db.columns import now
from app.limits import MAX_BATCH_SIZE
from app.queue.comments.repository import load, save
from app.queue.comments.schemas import Comment, CommentList
from app.queue.comments.service import lock_comment, number_of, read_comment, unless_erased
from app.queue.context.service import read_histories
from app.queue.evidence import repository
from app.queue.evidence.schemas import Dossier, HeldText
from app.sites.scope import Scope


def set_hold(scope: Scope, key: Key, id: str, placed: bool, reason: str | None = None) -> Comment:
    """The revision stays, so that a hold makes nobody's decision stale."""
    state = lock_comment(scope, id)
    if state.legal_hold != placed:
        state.legal_hold = placed
        save(scope, [state], "legal_hold")
        repository.insert_hold(
            scope, state.number, now(), {"by": key.name, "placed": placed, "reason": reason}
        )
    return read_comment(scope, id, key.filter)


def list_held(scopes: Sequence[Scope]) -> CommentList:
    held = [load(scope, repository.numbers_on_hold(scope, MAX_BATCH_SIZE)) for scope in scopes]
    return CommentList(comments=[comment for own in held for comment in own])


def read_dossier(scope: Scope, key: Key, id: str) -> Dossier:
    """The accused may come to read it, so it names nobody who reported the comment or gave notice."""
    number = number_of(scope, id)
    (history,) = read_histories(scope, [number], None)
    unless_erased(history.comment)
    for report in history.reports:
        report.reporter = None
    texts = [
        HeldText(**row, sha256=hashlib.sha256(row["text"].encode()).hexdigest())
        for row in repository.texts_of(scope, number)
    ]
    return Dossier(**dict(history), made_at=now(), made_by=key.name, texts=texts)
