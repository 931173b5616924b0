"""What a connector needs of a comment system. All else in this package is the same for each."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, ClassVar, Protocol

from app.connectors.failures import Cause
from app.queue.fields import Status

if TYPE_CHECKING:
    from app.connectors.remote import Remote

PAGE_SIZE = 100


@dataclass(frozen=True)
class RemoteComment:
    id: str
    status: Status
    spam: bool
    text: str
    author_name: str
    author_identity: str = field(repr=False)
    """Tells namesakes apart. It may be an e-mail address, so only a keyed digest of it is stored."""
    thread: str
    url: str
    parent_id: str | None
    created_at: datetime | None


class Platform(Protocol):
    """Pages count from 1. Every method may raise `PlatformError`."""

    advice: ClassVar[Mapping[Cause, str]]
    """What to do about the failures whose remedy is the platform's own."""
    how_to_hold: ClassVar[str]

    def __init__(self, remote: "Remote") -> None: ...

    async def held(self, page: int) -> tuple[Sequence[str], bool]:
        """The ids on a page of held comments, newest first, and whether more follow."""

    async def past(self, page: int) -> tuple[Sequence[RemoteComment], bool]:
        """A page of all comments, newest first, and whether more follow."""

    async def read(self, ids: Collection[str]) -> Sequence[RemoteComment]:
        """Up to a page of comments as they are now, without those that were deleted."""

    async def move(self, id: str, status: Status, *, spam: bool) -> None:
        """Publish, hold or reject a comment, but never delete it."""

    async def holds_new_comments(self) -> bool | None:
        """None if that cannot be found out."""
