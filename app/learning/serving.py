"""Keeping each site's active version in this process's catalogue."""

import asyncio
from datetime import datetime

from app.filters.catalogue import Catalogue, learned_name
from app.filters.folder import Card
from app.learning import repository
from app.sites.directory import Directory
from app.sites.scope import Scope

REFRESH_SECONDS = 2


class ActiveVersions:
    def __init__(self, catalogue: Catalogue, directory: Directory) -> None:
        self._catalogue = catalogue
        self._directory = directory
        self._loaded: dict[str, tuple[int, datetime]] = {}
        self._loading = asyncio.Lock()

    async def refresh(self) -> None:
        async with self._loading:
            active = await self._directory.database.read(repository.active_on_all_sites)
            for site in await self._directory.open_all():
                if site.name in active and active[site.name] != self._loaded.get(site.name):
                    await asyncio.to_thread(self._offer, site.name, *await site.read(_active_folder))
                    self._loaded[site.name] = active[site.name]

    def _offer(self, site: str, files: dict[str, bytes], card: Card) -> None:
        from app.learning.training.folder import load_stored  # Only a server with a version needs SciPy.

        self._catalogue.offer(load_stored(learned_name(site), files, card))


def _active_folder(scope: Scope) -> tuple[dict[str, bytes], Card]:
    version = repository.active_version(scope)
    assert version
    return repository.read_folder(scope, version)
