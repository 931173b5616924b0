from enum import IntEnum

from sqlalchemy import Connection, func, select

# Keeps our advisory locks apart from those of other programs in the same database.
_NAMESPACE = int.from_bytes(b"grau")


class Lock(IntEnum):
    MIGRATION = 1
    LOG = 2
    KEYS = 3
    COPIES = 4


def hold(connection: Connection, lock: Lock, *, shared: bool = False) -> None:
    """Exclude other holders until the commit, unless both share it. A SQLite writer is alone anyway."""
    if connection.dialect.name == "postgresql":
        take = func.pg_advisory_xact_lock_shared if shared else func.pg_advisory_xact_lock
        connection.execute(select(take(_NAMESPACE, lock.value)))
