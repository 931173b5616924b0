from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, insert, select

from app.access.tables import sites
from app.db.columns import now
from app.sites.schemas import PolicyEntry, PolicyLog, PolicyLogRequest, SiteInfo
from app.sites.scope import Scope
from app.sites.tables import policies


class Version(NamedTuple):
    revision: int
    at: datetime | None
    """Tells a revision from one of the same number that was made after a backup was restored."""


def list_sites(connection: Connection) -> list[SiteInfo]:
    rows = connection.execute(select(sites).order_by(sites.c.created_at, sites.c.name)).mappings()
    return [SiteInfo(**row) for row in rows]


def insert_site(connection: Connection, name: str) -> SiteInfo:
    site = SiteInfo(name=name, created_at=now())
    connection.execute(insert(sites), site.model_dump())
    return site


_earlier = policies.alias("earlier")
_latest = select(func.max(_earlier.c.revision)).where(_earlier.c.site == sites.c.name).scalar_subquery()
_VERSIONS = (
    select(sites.c.name, policies.c.revision, policies.c.at)
    .outerjoin_from(sites, policies, (policies.c.site == sites.c.name) & (policies.c.revision == _latest))
    .order_by(sites.c.name)
)


def policy_versions(connection: Connection, names: Collection[str] | None) -> dict[str, Version]:
    """Of those sites that exist, or of all."""
    query = _VERSIONS if names is None else _VERSIONS.where(sites.c.name.in_(names))
    return {name: Version(revision or 0, at) for name, revision, at in connection.execute(query)}


def read_document(connection: Connection, site: str, revision: int) -> dict[str, Any]:
    return connection.scalar(select(policies.c.document).filter_by(site=site, revision=revision)) or {}


def insert_revision(scope: Scope, entry: PolicyEntry, document: Mapping[str, Any]) -> None:
    """Of two transactions that add the same revision, the primary key makes the later one start again."""
    scope.execute(insert(policies), entry.model_dump() | {"document": document})


def read_policy_log(scope: Scope, request: PolicyLogRequest) -> PolicyLog:
    query = select(*policies.c["revision", "at", "actor", "changes"]).where(scope.owns(policies))
    if request.before is not None:
        query = query.where(policies.c.revision < request.before)
    rows = scope.execute(query.order_by(policies.c.revision.desc()).limit(request.limit)).mappings()
    return PolicyLog(entries=[PolicyEntry(**row) for row in rows])
