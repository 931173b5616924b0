"""The queue without a server, for commands."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager

from app.access.service import COMMAND_LINE
from app.db.database import Database
from app.filters.catalogue import Catalogue
from app.monitoring.metrics import Metrics
from app.queue.comments.schemas import Comment
from app.queue.intake.schemas import Submission
from app.queue.intake.service import submit
from app.queue.queue import Queue
from app.scoring.service import ScoringService
from app.settings import Settings


@contextmanager
def open_queue(settings: Settings) -> Iterator[Queue]:
    scoring = ScoringService(Catalogue.open(settings.filters_dir), settings, Metrics())
    with closing(scoring), closing(Database(settings)) as database:
        database.migrate()
        yield Queue(database, scoring, settings)


@contextmanager
def open_intake(settings: Settings) -> Iterator[Callable[[Sequence[Submission]], list[Comment]]]:
    """Yields a function that stores a batch as the API does, under no thresholds."""
    with open_queue(settings) as queue, asyncio.Runner() as runner:
        yield lambda submissions: runner.run(submit(queue, COMMAND_LINE, submissions))
