from enum import IntEnum

from sqlalchemy import Connection, func, select

# Keeps our advisory locks apart from those of other programs in the same database.
_NAMESPACE = int.from_bytes(b"grau")


class Lock(IntEnum):
    MIGRATION = 1
    LOG = 2
    KEYS = 3


def hold(connection: Connection, lock: Lock) -> None:
    """Exclude other holders until this transaction ends. A SQLite writer is alone anyway."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_NAMESPACE, lock.value)))
