"""The keys in force, held in memory so that scoring neither waits for the database nor needs it."""

import asyncio
from contextlib import suppress

from app.access import repository
from app.access.schemas import Key
from app.access.service import CONFIGURED_ADMIN, digest_secret
from app.access.settings import AccessSettings
from app.db.database import Database
from app.errors import Unauthorized, Unavailable

REFRESH_SECONDS = 2


class Keyring:
    def __init__(self, database: Database, settings: AccessSettings) -> None:
        self._database = database
        secret = settings.admin_key.get_secret_value() if settings.admin_key else ""
        self._configured = {digest_secret(secret): CONFIGURED_ADMIN} if secret else {}
        self._keys = self._configured
        self._loaded = False
        self._reading = asyncio.Lock()
        self._reads_begun = self._last_read_ended = 0

    async def identify(self, secret: str) -> Key:
        digest = digest_secret(secret)
        if digest not in self._keys and self._database.available:
            # It may have been made a moment ago, on another replica or the command line.
            await self.refresh()
        if digest in self._keys:
            return self._keys[digest]
        if not self._loaded:
            raise Unavailable("The key cannot be checked until the database answers.")
        raise Unauthorized("The key is unknown or revoked. An admin makes one with `grauzone keys create`.")

    async def refresh(self) -> None:
        """Read the keys as they are now, or keep the last known. Callers who wait together share one read."""
        begun = self._reads_begun
        async with self._reading:
            # Not merely begun: a read ends early if its caller hangs up.
            if self._last_read_ended > begun:
                return
            self._reads_begun += 1
            with suppress(Unavailable):
                self._keys = await self._database.read(repository.keys_by_digest) | self._configured
                self._loaded = True
            self._last_read_ended = self._reads_begun
