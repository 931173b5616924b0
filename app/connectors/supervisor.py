"""Keeping each connector running in exactly one process, which holds its lease."""

import asyncio
import secrets
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta

from app.connectors import repository
from app.connectors.repository import Stored
from app.connectors.worker import Worker
from app.db.columns import now
from app.errors import Unavailable
from app.scoring.service import ScoringService
from app.sites.directory import Directory

TEND_SECONDS = 1
LEASE = timedelta(seconds=15)

Run = tuple[str, datetime]
"""A site, and when it was connected. Connecting it anew starts another run."""


class Supervisor:
    def __init__(self, directory: Directory, scoring: ScoringService) -> None:
        self._directory = directory
        self._scoring = scoring
        self._name = secrets.token_hex(8)
        self._running: dict[Run, asyncio.Task[None]] = {}

    async def tend(self) -> None:
        held = {(stored.site, stored.connected_at): stored for stored in await self._lease()}
        await self._stop([run for run, task in self._running.items() if run not in held or task.done()])
        for run in held.keys() - self._running.keys():
            self._running[run] = asyncio.create_task(Worker(self._directory, self._scoring, held[run]).run())

    async def close(self) -> None:
        """Another process need not wait for the leases to run out."""
        if self._running:
            await self._stop(list(self._running))
            with suppress(Unavailable):
                await self._directory.database.write(repository.release_on_all_sites, self._name)

    async def _lease(self) -> list[Stored]:
        # Looking first spares an idle SQLite its write lock.
        database = self._directory.database
        connected = [each for each in await database.read(repository.list_on_all_sites) if each.password]
        if any(map(self._needs_lease, connected)):
            return await database.write(repository.lease_on_all_sites, self._name, now() + LEASE)
        return [stored for stored in connected if stored.leased_by == self._name]

    def _needs_lease(self, stored: Stored) -> bool:
        margin = LEASE * 2 / 3 if stored.leased_by == self._name else timedelta()
        return not stored.leased_until or stored.leased_until - margin <= now()

    async def _stop(self, runs: Collection[Run]) -> None:
        tasks = [self._running.pop(run) for run in runs]
        for task in tasks:
            task.cancel()
        for task in tasks:
            with suppress(asyncio.CancelledError):
                await task
