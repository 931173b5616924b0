from collections.abc import Mapping

from sqlalchemy import Connection, insert, select, update

from app.access.schemas import Key
from app.access.tables import in_force, keys, sites
from app.db.locks import Lock, hold


def list_keys(connection: Connection) -> list[Key]:
    return [Key(**row) for row in connection.execute(select(keys).order_by(keys.c.id)).mappings()]


def keys_by_digest(connection: Connection) -> dict[str, Key]:
    return {row["digest"]: Key(**row) for row in connection.execute(select(keys).where(in_force)).mappings()}


def lock_keys(connection: Connection) -> list[Key]:
    """All of them, since whether a name is free depends on the others."""
    hold(connection, Lock.KEYS)
    return list_keys(connection)


def site_names(connection: Connection) -> set[str]:
    return set(connection.scalars(select(sites.c.name)))


def insert_key(connection: Connection, values: Mapping[str, object]) -> Key:
    return Key(**connection.execute(insert(keys).values(values).returning(keys)).mappings().one())


def update_key(connection: Connection, key: Key, values: Mapping[str, object]) -> Key:
    statement = update(keys).where(keys.c.id == key.id).values(values).returning(keys)
    return Key(**connection.execute(statement).mappings().one())
