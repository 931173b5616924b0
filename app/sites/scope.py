"""How a query is kept to one site: its tables are `site_table`s, and it runs through a `Scope`.

A scope puts `(SELECT * FROM comments WHERE site = ...) AS comments` wherever a statement reads such a table,
in joins and subqueries too. It narrows updates and deletions likewise, and gives new rows their site.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    CursorResult,
    Delete,
    Executable,
    FromClause,
    Insert,
    ScalarResult,
    Table,
    Text,
    Update,
    bindparam,
    false,
    func,
)
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.schema import SchemaItem
from sqlalchemy.sql.compiler import SQLCompiler

from app.db.columns import metadata
from app.db.upsert import upsert
from app.sites.policy import Policy

Values = Mapping[str, Any]

_SITE = bindparam("site_in_scope", type_=Text)


class SiteTable(Table):
    inherit_cache = True


def site_table(name: str, *parts: SchemaItem) -> Table:
    """A table each of whose rows belongs to one site."""
    return SiteTable(name, metadata, Column("site", Text, nullable=False), *parts)


@dataclass(frozen=True, slots=True)
class Scope:
    """A transaction as one site sees it. Repositories take this in place of a connection."""

    connection: Connection
    """Sees every site."""
    site: str
    policy: Policy

    def execute(
        self, statement: Executable, values: Values | Sequence[Values] | None = None
    ) -> CursorResult[*tuple[Any, ...]]:
        own = {_SITE.key: self.site}
        if isinstance(statement, Insert) and isinstance(statement.table, SiteTable):
            own["site"] = self.site
        elif isinstance(statement, Update | Delete) and isinstance(statement.table, SiteTable):
            statement = statement.where(_in_scope(statement.table))
        if values is None or isinstance(values, Mapping):
            return self.connection.execute(statement, {**(values or {}), **own})
        return self.connection.execute(statement, [{**row, **own} for row in values])

    def scalar(self, statement: Executable) -> Any:
        return self.execute(statement).scalar()

    def scalars(self, statement: Executable) -> ScalarResult[Any]:
        return self.execute(statement).scalars()

    def upsert(self, table: Table, rows: Sequence[Values]) -> None:
        upsert(self.connection, table, [{**row, "site": self.site} for row in rows])

    def owns(self, table: FromClause) -> ColumnElement[bool]:
        """For speed alone: lets a query walk an index of `table` that has the site in it."""
        return table.c.site == self.site


def _in_scope(table: Table) -> ColumnElement[bool]:
    # `site = :site`, spelt so that it changes no plan. Planners take the plain form for very selective:
    # SQLite then reads a whole site to find a few numbers, and PostgreSQL expects joins to be empty.
    return func.nullif(table.c.site == _SITE, false()).is_not(None)


@compiles(SiteTable)
def _compile_site_table(table: SiteTable, compiler: SQLCompiler, **options: Any) -> str:
    name: str = compiler.visit_table(table, **options)  # type: ignore[no-untyped-call]
    is_read = options.get("asfrom") and not options.get("iscrud")
    # The names of a statement's parameters are part of the key under which its SQL is cached.
    if not (is_read and _SITE.key in (compiler.column_keys or ())):
        return name
    rows = f"(SELECT * FROM {name} WHERE {compiler.process(_in_scope(table))})"
    alias = options.get("enclosing_alias")
    return rows if alias is not None and alias.element is table else f"{rows} AS {name}"
