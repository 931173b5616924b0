"""A platform's comment as the queue takes it."""

import hmac
from datetime import timedelta

from app.connectors.platform import RemoteComment
from app.db.columns import now
from app.limits import MAX_TEXT_LENGTH, replace_unstorable
from app.queue.digests import digest
from app.queue.intake.schemas import Submission

_ROOM_FOR_NOTE = 100
_MAX_NAME, _MAX_URL = 200, 2_000


def is_too_long(comment: RemoteComment) -> bool:
    return len(comment.text) > MAX_TEXT_LENGTH


def stored_text(comment: RemoteComment) -> str:
    """A text that is too long says that it was cut, and ends in a mark that changes with the rest."""
    text = replace_unstorable(comment.text)
    if not is_too_long(comment):
        return text
    kept = MAX_TEXT_LENGTH - _ROOM_FOR_NOTE
    rest = text[kept:]
    return f"{text[:kept]}\n\n[… gekürzt um {len(rest)} Zeichen, Prüfsumme {digest(rest).hex()[:12]}]"


def text_digest(comment: RemoteComment) -> bytes:
    return digest(stored_text(comment))


def as_new(comment: RemoteComment, salt: str, parent: RemoteComment | None = None) -> Submission:
    return Submission(
        id=comment.id,
        text=stored_text(comment),
        author=_author(comment, salt),
        thread=comment.thread,
        url=comment.url if len(comment.url) <= _MAX_URL else None,
        parent_id=comment.parent_id,
        parent_text=stored_text(parent) if parent else None,
        created_at=comment.created_at,
    )


def as_edit(comment: RemoteComment) -> Submission:
    """It was read just now, so it is the latest text whatever the platform's clock says."""
    at = max(now(), comment.created_at or now()) + timedelta(microseconds=1)
    return Submission(id=comment.id, text=stored_text(comment), edited_at=at)


def _author(comment: RemoteComment, salt: str) -> str:
    """Anyone can type any name, so a name alone must not share another's record, ban or erasure."""
    # Some readers sign with their e-mail address.
    name = comment.author_name.partition("@")[0].strip()[:_MAX_NAME]
    identity = replace_unstorable(comment.author_identity).encode()
    return f"{name} #{hmac.new(salt.encode(), identity, 'sha256').hexdigest()[:8]}".strip()
