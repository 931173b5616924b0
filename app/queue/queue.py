"""What every part of the queue works with."""

from datetime import timedelta

from app.access.schemas import Key
from app.db.database import Database
from app.errors import Unprocessable
from app.filters.catalogue import COMPARED_FILTERS, DEFAULT_FILTER, UnknownFilterError
from app.queue.settings import QueueSettings
from app.scoring.service import ScoringService


class Queue:
    def __init__(self, database: Database, scoring: ScoringService, settings: QueueSettings) -> None:
        self.database = database
        self.scoring = scoring
        self.settings = settings
        self.lease = timedelta(seconds=settings.claim_seconds)
        try:
            chosen = dict.fromkeys(scoring.catalogue.folder(name).name for name in settings.ranking_filters)
        except UnknownFilterError as error:
            raise Unprocessable(f"GRAUZONE_RANKING_FILTERS: {error}") from error
        self.ranking_filters = tuple(chosen) or COMPARED_FILTERS

    def ranking(self, key: Key, requested: str | None) -> str:
        """The filter that a moderator sees the queue under."""
        if requested and requested not in self.ranking_filters:
            raise Unprocessable(
                f"The queue is not ranked under {requested!r}. Choose one of: "
                f"{', '.join(self.ranking_filters)}; or add it to GRAUZONE_RANKING_FILTERS.",
                filters=self.ranking_filters,
            )
        preferred = (requested, key.filter, DEFAULT_FILTER, *self.ranking_filters)
        return next(name for name in preferred if name and name in self.ranking_filters)
