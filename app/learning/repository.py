import hashlib
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from app.db.locks import Lock, hold
from app.filters.folder import Card
from app.learning.schemas import Promise
from app.learning.tables import files, learning, promises, versions
from app.sites.scope import Scope

_KEPT_VERSIONS = 10


def read_state(scope: Scope) -> Row[Any] | None:
    return scope.execute(select(learning)).first()


def lock_state(scope: Scope) -> Row[Any]:
    """The site's row, made if it has none. The lock is the keys', since their thresholds move with it."""
    hold(scope.connection, Lock.KEYS)
    return read_state(scope) or scope.execute(insert(learning).returning(learning), {"decisions": 0}).one()


def change_state(scope: Scope, **values: object) -> None:
    scope.execute(update(learning).values(values))


def active_on_all_sites(connection: Connection) -> dict[str, tuple[int, datetime]]:
    """With the time, since a database that was restored gives a number out again."""
    is_active = (versions.c.site == learning.c.site) & (versions.c.number == learning.c.active)
    rows = connection.execute(select(*versions.c["site", "number", "at"]).join(learning, is_active))
    return {site: (number, at) for site, number, at in rows}


def list_versions(scope: Scope) -> Sequence[Row[Any]]:
    return scope.execute(select(versions).order_by(versions.c.number.desc())).all()


def active_version(scope: Scope) -> Row[Any] | None:
    return scope.execute(
        select(versions).where(versions.c.number == select(learning.c.active).scalar_subquery())
    ).first()


def find_version(scope: Scope, number: int) -> Row[Any] | None:
    return scope.execute(select(versions).where(versions.c.number == number)).first()


def read_file(scope: Scope, digest: str) -> bytes:
    content: bytes = scope.execute(select(files.c.content).where(files.c.digest == digest)).scalar_one()
    return content


def read_folder(scope: Scope, version: Row[Any]) -> tuple[dict[str, bytes], Card]:
    contents = {name: read_file(scope, digest) for name, digest in version.files.items()}
    return contents, Card(**version.card)


def insert_version(scope: Scope, contents: Mapping[str, bytes], **values: object) -> int:
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in contents.items()}
    stored = set(scope.scalars(select(files.c.digest)))
    for name, digest in digests.items():
        if digest not in stored:
            scope.execute(insert(files), {"digest": digest, "content": contents[name]})
    number: int = (scope.scalar(select(func.max(versions.c.number))) or 0) + 1
    scope.execute(insert(versions), {**values, "number": number, "files": digests})
    return number


def replace_newer_evidence(scope: Scope, number: int, evidence: bytes) -> None:
    scope.execute(update(versions).where(versions.c.number == number).values(newer_evidence=evidence))


def drop_old_versions(scope: Scope, active: int | None) -> None:
    """Refused ones are counted apart, so that a run of them does not end the way back."""
    listed = scope.execute(select(*versions.c["number", "files"]).order_by(versions.c.number.desc())).all()
    kept = [row for row in listed if row.number == active]
    for usable in (True, False):
        kept += [row for row in listed if bool(row.files) == usable][:_KEPT_VERSIONS]
    scope.execute(delete(versions).where(versions.c.number.not_in([row.number for row in kept])))
    needed = {digest for row in kept for digest in row.files.values()}
    scope.execute(delete(files).where(files.c.digest.not_in(needed)))


def list_promises(scope: Scope) -> list[Promise]:
    return [Promise(**row) for row in scope.execute(select(promises).order_by(promises.c.key)).mappings()]


def replace_promises(scope: Scope, kept: Sequence[Promise]) -> None:
    scope.execute(delete(promises))
    if kept:
        scope.execute(insert(promises), [promise.model_dump() for promise in kept])
