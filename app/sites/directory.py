"""The installation's sites, each under its present policy."""

from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import Connection

from app.access.schemas import UnknownSiteError
from app.db.database import Database
from app.errors import Unprocessable
from app.filters.catalogue import Catalogue, UnknownFilterError
from app.sites import repository
from app.sites.policy import Policy
from app.sites.repository import Version
from app.sites.schemas import RevisedPolicy
from app.sites.settings import PolicySettings
from app.sites.site import Site


class Directory:
    """Asks the database for the revision every time, so a change holds at once on every replica.

    A policy is read and parsed once for each revision.
    """

    def __init__(self, database: Database, catalogue: Catalogue, settings: PolicySettings) -> None:
        self.database = database
        self._catalogue = catalogue
        self._known: dict[str, tuple[Version, Site]] = {}
        self.defaults = Policy(
            **settings.model_dump(include=set(PolicySettings.model_fields), exclude_defaults=True)
        )
        try:
            self.check(self.defaults)
        except UnknownFilterError as error:
            raise Unprocessable(f"GRAUZONE_RANKING_FILTERS: {error}") from error

    async def open(self, name: str) -> Site:
        (site,) = await self.open_all([name])
        return site

    async def open_all(self, names: Collection[str] | None = None) -> list[Site]:
        return await self.database.read(self.load, names)

    def load(self, connection: Connection, names: Collection[str] | None = None) -> list[Site]:
        versions = repository.policy_versions(connection, names)
        if missing := set(names or ()) - versions.keys():
            raise UnknownSiteError(min(missing))
        return [self._site(connection, name, version) for name, version in versions.items()]

    def check(self, policy: Policy, site: str | None = None) -> None:
        """What a policy's own types cannot tell."""
        known = self._catalogue.names_on(site) if site else self._catalogue.names
        for name in policy.ranking_filters:
            if name not in known:
                raise UnknownFilterError(name, known)

    def _site(self, connection: Connection, name: str, version: Version) -> Site:
        known = self._known.get(name)
        if not known or known[0] != version:
            self._catalogue.add_site(name)
            policy = self._complete(
                name, repository.read_document(connection, name, version.revision), version
            )
            known = self._known[name] = version, Site(name, policy, self.database)
        return known[1]

    def _complete(self, site: str, document: Mapping[str, Any], version: Version) -> RevisedPolicy:
        fields = {**dict(self.defaults), **document, "revision": version.revision}
        # A filter's folder may have been removed since, which must not close the site's queue.
        present = [name for name in fields["ranking_filters"] if name in self._catalogue.names_on(site)]
        return RevisedPolicy(**fields | {"ranking_filters": present or self.defaults.ranking_filters})
