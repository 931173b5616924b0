from collections.abc import Iterator, Mapping
from typing import Any

from sqlalchemy import Connection

from app.access.schemas import Key
from app.db.columns import now
from app.errors import Conflict, Forbidden
from app.sites import repository
from app.sites.directory import Directory
from app.sites.schemas import Change, PolicyEntry, RevisedPolicy, SiteInfo


def create_site(connection: Connection, key: Key, name: str) -> SiteInfo:
    if not key.runs_installation:
        raise Forbidden("Only an admin key without sites can add one.")
    if repository.policy_versions(connection, [name]):
        raise Conflict(f"There is a site {name!r} already.", cause="name_taken", field="name")
    return repository.insert_site(connection, name)


def list_sites(connection: Connection, key: Key) -> list[SiteInfo]:
    return [site for site in repository.list_sites(connection) if key.reaches(site.name)]


def change_policy(
    connection: Connection, directory: Directory, name: str, actor: str, request: RevisedPolicy
) -> RevisedPolicy:
    """A field that `request` leaves out stays as it is. One that equals its default follows the default."""
    (site,) = directory.load(connection, [name])
    revision = site.policy.revision
    before = site.policy.model_dump(mode="json")
    given = request.model_dump(mode="json", include=request.model_fields_set - {"revision"})
    changed = {field: value for field, value in given.items() if value != before[field]}
    if not changed:  # such as a retry
        return site.policy
    if request.revision != revision:
        raise Conflict(
            f"The policy is now at revision {revision}. Look at it again.", cause="stale", policy=site.policy
        )
    policy = RevisedPolicy(**before | changed | {"revision": revision + 1})
    directory.check(policy, name)
    defaults = directory.defaults.model_dump(mode="json")
    document = {
        field: value
        for field, value in (repository.read_document(connection, name, revision) | changed).items()
        if field not in changed or value != defaults[field]
    }
    changes = list(_differences({field: before[field] for field in changed}, changed))
    entry = PolicyEntry(revision=policy.revision, at=now(), actor=actor, changes=changes)
    repository.insert_revision(site.scope(connection), entry, document)
    return policy


def _differences(before: Mapping[str, Any], after: Mapping[str, Any], path: str = "") -> Iterator[Change]:
    for name in {**before, **after}:
        old, new = before.get(name), after.get(name)
        if isinstance(old, dict) and isinstance(new, dict):
            yield from _differences(old, new, f"{path}{name}.")
        elif old != new:
            yield Change(field=f"{path}{name}", before=old, after=new)
