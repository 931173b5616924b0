"""Running a site's connector until it is stopped, whatever fails meanwhile."""

import asyncio
import logging
import time
from datetime import timedelta

from app.connectors import repository
from app.connectors.catalogue import open_platform
from app.connectors.failures import Cause, PlatformError
from app.connectors.keys import find_key
from app.connectors.link import Link
from app.connectors.platform import Platform
from app.connectors.repository import Stored
from app.db.columns import now
from app.errors import Unavailable
from app.scoring.service import ScoringService
from app.sites.directory import Directory
from app.sites.site import Site

logger = logging.getLogger(__name__)

POLL_SECONDS = 2
# A long list of held comments is read to its end less often than its first page.
_POLLS_PER_PAGE = 3
_LONGEST_PAUSE_SECONDS = 30
# Security plugins lock out an address that keeps sending a wrong password.
_PAUSE_AFTER_REFUSAL_SECONDS = 300
_NOTE_SUCCESS_EVERY = timedelta(seconds=10)


class Worker:
    def __init__(self, directory: Directory, scoring: ScoringService, stored: Stored) -> None:
        self._directory = directory
        self._scoring = scoring
        self._started_with = stored
        self._next_look = self._next_full_look = 0.0

    async def run(self) -> None:
        async with open_platform(self._started_with.access) as platform:
            pause = 0.0
            while True:
                try:
                    pause = await self._step(platform, pause)
                except Unavailable:
                    pause = _longer(pause)
                await asyncio.sleep(pause)

    async def _step(self, platform: Platform, last_pause: float) -> float:
        """Gives the seconds until the next."""
        site = await self._directory.open(self._started_with.site)
        stored = await site.read(repository.find)
        if not (stored and stored.continues(self._started_with)):
            return POLL_SECONDS
        try:
            if not (key := await site.read(find_key, stored.platform)):
                raise PlatformError(Cause.KEY_REVOKED)
            busy = await self._work(Link(platform, self._scoring, site, key, stored))
        except PlatformError as error:
            await _note_failure(site, stored, error.cause)
            refused = error.cause is Cause.PASSWORD_REFUSED
            return _PAUSE_AFTER_REFUSAL_SECONDS if refused else _longer(last_pause)
        except Unavailable:
            raise
        except Exception:
            logger.exception("A connector failed, and will try again.")
            await _note_failure(site, stored, Cause.OWN_ERROR)
            return _longer(last_pause)
        await _note_success(site, stored)
        return 0 if busy else POLL_SECONDS

    async def _work(self, link: Link) -> bool:
        if (start := time.monotonic()) >= self._next_look:
            if pages := await link.look_for_held(to_the_end=start >= self._next_full_look):
                self._next_full_look = time.monotonic() + pages * _POLLS_PER_PAGE * POLL_SECONDS
            self._next_look = time.monotonic() + POLL_SECONDS
        # What is held or decided now comes before the past.
        return await link.exchange() or await link.bring_in_history()


def _longer(pause: float) -> float:
    return min(max(2 * pause, POLL_SECONDS), _LONGEST_PAUSE_SECONDS)


async def _note_failure(site: Site, stored: Stored, cause: Cause) -> None:
    if cause != stored.failure:
        logger.warning("The connector of the site %s fails: %s.", site.name, cause)
        await site.write(repository.note_outcome, stored, failure=cause.value)


async def _note_success(site: Site, stored: Stored) -> None:
    if stored.failure or not stored.last_success_at or now() - stored.last_success_at > _NOTE_SUCCESS_EVERY:
        await site.write(repository.note_outcome, stored, failure=None, last_success_at=now())
