import zlib
from enum import IntEnum

from sqlalchemy import Connection, func, select

# Keeps our advisory locks apart from those of other programs in the same database.
_NAMESPACE = int.from_bytes(b"grau")


class Lock(IntEnum):
    MIGRATION = 1
    LOG = 2
    KEYS = 3
    COPIES = 4
    HISTORY = 5


def hold(connection: Connection, lock: Lock, *, shared: bool = False, within: str = "") -> None:
    """Exclude other holders until the commit, unless both share it. A SQLite writer is alone anyway."""
    if connection.dialect.name == "postgresql":
        # Each name that it is taken `within` has a lock of its own.
        key = zlib.crc32(within.encode()) >> 9 << 8 | lock.value
        take = func.pg_advisory_xact_lock_shared if shared else func.pg_advisory_xact_lock
        connection.execute(select(take(_NAMESPACE, key)))
