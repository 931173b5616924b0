"""A database's tables and rows. They are found by running the migrations, so none can be forgotten."""

from collections.abc import Collection
from functools import cache

from sqlalchemy import (
    JSON,
    Connection,
    MetaData,
    Table,
    create_engine,
    func,
    insert,
    inspect,
    select,
    table,
    text,
)

from app.db.migrate import VERSION_TABLE, revision_of, upgrade

_ROWS_AT_ONCE = 2_000
_IDENTITY = text("SELECT pg_postmaster_start_time(), current_database(), current_schema()")
_TRIGGER_FUNCTIONS = text(
    "SELECT DISTINCT tgfoid::regprocedure::text FROM pg_trigger "
    "WHERE NOT tgisinternal AND tgrelid::regclass::text = ANY(:tables)"
)


def holds_data(connection: Connection) -> bool:
    """More than a new database. In a SQLite file, which is replaced whole, others' tables count too."""
    new = _rows_when_new()
    names = inspect(connection).get_table_names()
    counted = names if connection.dialect.name == "sqlite" else new.keys() & names
    return any(_count(connection, name) > new.get(name, 0) for name in counted)


def own_tables(connection: Connection) -> set[str]:
    return _rows_when_new().keys() & inspect(connection).get_table_names()


def count_rows(connection: Connection) -> int:
    return sum(_count(connection, name) for name in own_tables(connection) - {VERSION_TABLE})


def are_the_same(one: Connection, other: Connection) -> bool:
    """Whether both reach the same PostgreSQL schema, under whatever addresses."""
    on_postgres = one.dialect.name == other.dialect.name == "postgresql"
    return on_postgres and one.execute(_IDENTITY).one() == other.execute(_IDENTITY).one()


def lock(connection: Connection) -> None:
    """Keep PostgreSQL's writers out until the commit."""
    if names := sorted(own_tables(connection)):
        quoted = map(connection.dialect.identifier_preparer.quote, names)
        connection.exec_driver_sql(f"LOCK TABLE {', '.join(quoted)}")


def transfer(source: Connection, target: Connection) -> None:
    """Make the target's tables anew at the source's revision, and fill them."""
    _drop(target)
    before = set(inspect(target).get_table_names())
    upgrade(target, revision_of(source) or "head")
    names = set(inspect(target).get_table_names()) - before - {VERSION_TABLE}
    originals, copies = _reflect(source, names), _reflect(target, names).sorted_tables
    for copy in reversed(copies):
        # A migration may have added a row. An empty table is left alone, since the log refuses any DELETE.
        if _count(target, copy.name):
            target.execute(copy.delete())
    for copy in copies:
        original = originals.tables[copy.name]
        query = select(original).order_by(*original.primary_key).execution_options(yield_per=_ROWS_AT_ONCE)
        for rows in source.execute(query).partitions():
            target.execute(insert(copy), [row._asdict() for row in rows])
        if target.dialect.name == "postgresql":
            _count_on(target, copy)


@cache
def _rows_when_new() -> dict[str, int]:
    engine = create_engine("sqlite://")
    with engine.begin() as connection:
        upgrade(connection)
        counts = {name: _count(connection, name) for name in inspect(connection).get_table_names()}
    engine.dispose()
    return counts


def _count(connection: Connection, name: str) -> int:
    return connection.execute(select(func.count()).select_from(table(name))).scalar_one()


def _reflect(connection: Connection, names: Collection[str]) -> MetaData:
    reflected = MetaData()
    reflected.reflect(connection, only=list(names))
    for column in (column for each in reflected.tables.values() for column in each.columns):
        if isinstance(column.type, JSON):
            # Else a blanked value would arrive as JSON's null.
            column.type.none_as_null = bool(column.nullable)
    return reflected


def _drop(connection: Connection) -> None:
    """Only Grauzone's own, since a PostgreSQL schema may be shared."""
    if not (names := own_tables(connection)):
        return
    on_postgres = connection.dialect.name == "postgresql"
    functions = connection.scalars(_TRIGGER_FUNCTIONS, {"tables": list(names)}).all() if on_postgres else []
    _reflect(connection, names).drop_all(connection)
    for function in functions:
        connection.exec_driver_sql(f"DROP FUNCTION {function}")


def _count_on(connection: Connection, filled: Table) -> None:
    """PostgreSQL would give out the copied numbers again, and plan as for an empty table."""
    if (number := filled.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(filled.name, number.name)
        connection.execute(select(func.setval(sequence, func.max(number))))
    connection.exec_driver_sql(f"ANALYZE {connection.dialect.identifier_preparer.format_table(filled)}")
