"""Putting comments into the queue without a server."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from app.access.service import COMMAND_LINE
from app.queue.comments.schemas import Comment
from app.queue.intake.schemas import Submission
from app.queue.intake.service import submit
from app.queue.queue import open_queue
from app.settings import Settings


@contextmanager
def open_backlog(settings: Settings) -> Iterator[Callable[[Sequence[Submission]], list[Comment]]]:
    """Yields a function that stores a batch as the API does, under no thresholds."""
    with open_queue(settings) as queue, asyncio.Runner() as runner:
        yield lambda submissions: runner.run(submit(queue, COMMAND_LINE, submissions))
