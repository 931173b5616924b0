from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite


def upsert(connection: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
    """Insert the rows. Where the primary key is taken, overwrite the columns that they name."""
    statement = sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)
    changed = {name: statement.excluded[name] for name in rows[0] if not table.c[name].primary_key}
    if changed:
        connection.execute(
            statement.on_conflict_do_update(index_elements=table.primary_key, set_=changed), rows
        )
    else:
        connection.execute(statement.on_conflict_do_nothing(), rows)
