from dataclasses import dataclass
from datetime import datetime

from app.queue.fields import Status
from app.queue.triage import Hold


@dataclass(slots=True)
class State:
    """A comment's row, locked by this transaction, without its text."""

    site: str
    number: int
    id: str
    filter: str
    status: Status
    revision: int
    text_revision: int
    decided_revision: int | None
    edits: int
    reports: int
    threat: bool
    german: bool
    grey_zone: bool
    holds: tuple[Hold, ...]
    original: int | None
    written_at: datetime | None
    author_digest: bytes | None
    thread_digest: bytes | None
    parent_id: str | None
    claimed_by: str | None
    claimed_until: datetime | None
    created_at: datetime
    edited_at: datetime | None
    changed_at: datetime
    erased_at: datetime | None
    under_review: bool
    """Whether it waits for a person whatever its status."""
    legal_hold: bool
    erasure_asked_by: str | None
    """The key's name, while the erasure has to wait."""

    def holder(self, at: datetime) -> str | None:
        return self.claimed_by if self.claimed_until and self.claimed_until > at else None
