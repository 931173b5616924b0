from collections.abc import Mapping

from sqlalchemy import Connection, insert, select, update

from app.access.schemas import Key
from app.access.tables import in_force, keys


def list_keys(connection: Connection) -> list[Key]:
    return [Key(**row) for row in connection.execute(select(keys).order_by(keys.c.id)).mappings()]


def keys_by_digest(connection: Connection) -> dict[str, Key]:
    return {row["digest"]: Key(**row) for row in connection.execute(select(keys).where(in_force)).mappings()}


def find_by_name(connection: Connection, name: str) -> Key | None:
    row = connection.execute(select(keys).where(in_force, keys.c.name == name)).mappings().first()
    return Key(**row) if row else None


def lock_key(connection: Connection, key_id: int) -> Key | None:
    row = connection.execute(select(keys).where(keys.c.id == key_id).with_for_update()).mappings().first()
    return Key(**row) if row else None


def insert_key(connection: Connection, values: Mapping[str, object]) -> Key:
    return Key(**connection.execute(insert(keys).values(values).returning(keys)).mappings().one())


def update_key(connection: Connection, key: Key, values: Mapping[str, object]) -> Key:
    statement = update(keys).where(keys.c.id == key.id).values(values).returning(keys)
    return Key(**connection.execute(statement).mappings().one())
