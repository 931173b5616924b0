"""A site as a request or a job works with it, and several sites worked as one queue."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from app.access.schemas import Key
from app.db.database import Database
from app.errors import Unprocessable
from app.filters.catalogue import DEFAULT_FILTER
from app.sites.schemas import RevisedPolicy
from app.sites.scope import Scope

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Site:
    """Under the policy that was in force when it was opened, so open it anew for each request."""

    name: str
    policy: RevisedPolicy
    database: Database

    async def read(
        self,
        work: Callable[Concatenate[Scope, Arguments], Result],
        /,
        *args: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Result:
        return await self.database.read(lambda connection: work(self.scope(connection), *args, **options))

    async def write(
        self,
        work: Callable[Concatenate[Scope, Arguments], Result],
        /,
        *args: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Result:
        return await self.database.write(lambda connection: work(self.scope(connection), *args, **options))

    def scope(self, connection: Connection) -> Scope:
        return Scope(connection, self.name, self.policy)

    def ranking(self, key: Key, requested: str | None) -> str:
        """The filter that a moderator sees the queue under."""
        return Span([self]).rankings(key, requested)[self.name]


@dataclass(frozen=True)
class Span:
    """One or more sites. Work gets a scope for each, all in the same transaction."""

    sites: Sequence[Site]

    async def read(
        self,
        work: Callable[Concatenate[Sequence[Scope], Arguments], Result],
        /,
        *args: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Result:
        database = self.sites[0].database
        return await database.read(lambda connection: work(self._scopes(connection), *args, **options))

    async def write(
        self,
        work: Callable[Concatenate[Sequence[Scope], Arguments], Result],
        /,
        *args: Arguments.args,
        **options: Arguments.kwargs,
    ) -> Result:
        database = self.sites[0].database
        return await database.write(lambda connection: work(self._scopes(connection), *args, **options))

    def only_site(self) -> Site:
        if len(self.sites) > 1:
            names = [site.name for site in self.sites]
            raise Unprocessable(f"Name one of the key's sites as `site`: {', '.join(names)}.", sites=names)
        return self.sites[0]

    @property
    def ranking_filters(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for site in self.sites for name in site.policy.ranking_filters))

    def rankings(self, key: Key, requested: str | None) -> dict[str, str]:
        """Each site's filter. One that is not ranked under the requested filter takes its usual one."""
        # A moderator who works several sites as one queue names the same filter for each comment.
        may_rank_elsewhere = len(key.sites) > len(self.sites)
        if requested and requested not in self.ranking_filters and not may_rank_elsewhere:
            raise Unprocessable(
                f"The queue is not ranked under {requested!r}. Choose one of: "
                f"{', '.join(self.ranking_filters)}; or add it to the policy's `ranking_filters`.",
                filters=self.ranking_filters,
            )
        preferred = (requested, key.filter, DEFAULT_FILTER)
        return {site.name: _first_offered(preferred, site.policy.ranking_filters) for site in self.sites}

    def _scopes(self, connection: Connection) -> list[Scope]:
        return [site.scope(connection) for site in self.sites]


def _first_offered(preferred: Sequence[str | None], offered: Sequence[str]) -> str:
    return next((name for name in preferred if name and name in offered), offered[0])
