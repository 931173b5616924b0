"""The queue without a server, for commands."""

import asyncio
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager

from app.access.roles import DEFAULT_SITE
from app.access.service import COMMAND_LINE
from app.db.database import Database
from app.filters.catalogue import Catalogue
from app.learning.serving import ActiveVersions
from app.monitoring.metrics import Metrics
from app.queue.fields import Status
from app.queue.intake.schemas import Submission
from app.queue.intake.service import Stored, submit
from app.queue.sync.history import import_history
from app.scoring.service import ScoringService
from app.settings import Settings
from app.sites.directory import Directory


@contextmanager
def open_directory(settings: Settings, catalogue: Catalogue | None = None) -> Iterator[Directory]:
    with closing(Database(settings)) as database:
        database.migrate()
        yield Directory(database, catalogue or Catalogue.open(settings.filters_dir), settings)


@contextmanager
def open_queue(settings: Settings) -> Iterator[tuple[ScoringService, Directory]]:
    scoring = ScoringService(Catalogue.open(settings.filters_dir), settings, Metrics())
    with closing(scoring), open_directory(settings, scoring.catalogue) as directory:
        asyncio.run(ActiveVersions(scoring.catalogue, directory).refresh())
        yield scoring, directory


@contextmanager
def open_intake(
    settings: Settings, site: str = DEFAULT_SITE, past: Mapping[str, Status] | None = None
) -> Iterator[Callable[[Sequence[Submission]], Stored]]:
    """Yields a function that stores a batch of a file's comments, under no thresholds.

    `past` has the decisions that were made on them before, by id.
    """
    with open_queue(settings) as (scoring, directory), asyncio.Runner() as runner:
        opened = runner.run(directory.open(site))
        if past is None:
            yield lambda batch: runner.run(submit(scoring, opened, COMMAND_LINE, batch, from_file=True))
        else:
            yield lambda batch: runner.run(import_history(scoring, opened, batch, past))
