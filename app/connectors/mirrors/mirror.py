from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from app.queue.fields import Status

AT_ONCE = datetime.fromtimestamp(0, UTC)

# Platforms do not say what has changed, so comments are read again: often at first, then ever less.
_PAUSE_PER_QUIET_TIME = 1 / 60
_SHORTEST_PAUSE, _LONGEST_PAUSE = timedelta(seconds=4), timedelta(hours=1)
_WATCHED_FOR = timedelta(days=14)


@dataclass(slots=True)
class Mirror:
    id: str
    shown: Status
    changed_at: datetime
    sent: Status | None = None
    """Noted before it is sent, so that after a crash our own doing does not pass for the staff's."""
    check_at: datetime | None = AT_ONCE

    def schedule(self, at: datetime) -> None:
        quiet = at - self.changed_at
        pause = min(max(quiet * _PAUSE_PER_QUIET_TIME, _SHORTEST_PAUSE), _LONGEST_PAUSE)
        self.check_at = at + pause if quiet < _WATCHED_FOR or self.shown == "pending" else None
