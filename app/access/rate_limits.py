import time
from collections.abc import Callable, Mapping

from app.errors import TooManyRequests

ANY_KEY = "*"


class RateLimits:
    """A token bucket for each key, which holds a minute's requests. For the event loop's thread only."""

    def __init__(self, per_minute: Mapping[str, int], clock: Callable[[], float] = time.monotonic) -> None:
        self._per_minute = per_minute
        self._clock = clock
        self._full_at: dict[tuple[str, int | None], float] = {}

    def admit(self, key_name: str, key_id: int | None = None) -> None:
        """Keys of different sites may share a name, and with it a limit, but never a bucket."""
        limit = self._per_minute.get(key_name) or self._per_minute.get(ANY_KEY)
        if limit is None:
            return
        now = self._clock()
        full_at = max(now, self._full_at.get((key_name, key_id), now)) + 60 / limit
        # The margin absorbs rounding, which would cost a burst its last request.
        if (wait := full_at - now - 60) > 1e-6:
            raise TooManyRequests(f"This key may send {limit:,} requests a minute.", retry_after=wait)
        self._full_at[key_name, key_id] = full_at
