from collections.abc import Iterator
from contextlib import contextmanager

from app.errors import Unavailable


class Capacity:
    """A limit on work that is accepted and not yet done, in any unit. For the event loop's thread only."""

    def __init__(self, name: str, limit: int) -> None:
        self._name = name
        self._limit = limit
        self._held = 0

    @contextmanager
    def holding(self, amount: int) -> Iterator[None]:
        # An idle server accepts work of any size, or it would refuse that work forever.
        if self._held and self._held + amount > self._limit:
            raise Unavailable(f"Too many {self._name} are waiting. Send this one again in a second.")
        self._held += amount
        try:
            yield
        finally:
            self._held -= amount
