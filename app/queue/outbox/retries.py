"""When an event that failed is tried again."""

import random
from dataclasses import dataclass
from datetime import datetime, timedelta

# Eleven attempts over three days.
_PAUSES = (
    *(timedelta(seconds=seconds) for seconds in (5, 30, 300, 1_800)),
    *(timedelta(hours=hours) for hours in (2, 5, 10, 14, 20, 24)),
)
# Pauses are up to this much longer, so that events that failed together do not come back together.
_JITTER = 0.2
_LONGEST_RETRY_AFTER = timedelta(days=1)


@dataclass(frozen=True)
class FailedAttempt:
    error: str
    retry_after: timedelta = timedelta()


def after_failure(earlier_attempts: int, failure: FailedAttempt, at: datetime) -> dict[str, object]:
    """What changes in an event's row."""
    return {
        "attempts": earlier_attempts + 1,
        "attempted_at": at,
        "error": failure.error,
        "next_attempt_at": _next_attempt(earlier_attempts, failure, at),
    }


def _next_attempt(earlier_attempts: int, failure: FailedAttempt, at: datetime) -> datetime | None:
    if earlier_attempts >= len(_PAUSES):
        return None
    pause = max(_PAUSES[earlier_attempts], min(failure.retry_after, _LONGEST_RETRY_AFTER))
    return at + pause * random.uniform(1, 1 + _JITTER)
