"""What all tables are made of: column types that behave alike in both databases."""

import re
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    DateTime,
    Dialect,
    Integer,
    MetaData,
    Text,
    TypeDecorator,
    literal_column,
)
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

# Named constraints are what lets a later migration find them again when it rebuilds a SQLite table.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_N_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# SQLite counts a primary key up only if its type is spelt INTEGER, which has 64 bits there.
Number = BigInteger().with_variant(Integer(), "sqlite")
MAX_NUMBER = 2**63 - 1


def now() -> datetime:
    return datetime.now(UTC)


class Moment(TypeDecorator[datetime]):
    """A time that comes back in UTC. SQLite would drop its zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC))


class ExactText(TypeDecorator[str]):
    """A string that comes back as it was, even with the NUL that PostgreSQL refuses."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.replace("\\", "\\\\").replace("\0", "\\0")

    def process_result_value(self, value: str | None, dialect: Dialect) -> str | None:
        return value and re.sub(r"\\(.)", lambda escape: "\0" if escape[1] == "0" else "\\", value)


class Names(TypeDecorator[tuple[str, ...]]):
    """A few words. Unlike JSON, both databases can compare and group them."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: tuple[str, ...] | None, dialect: Dialect) -> str | None:
        return None if value is None else " ".join(value)

    def process_result_value(self, value: str | None, dialect: Dialect) -> tuple[str, ...] | None:
        return None if value is None else tuple(value.split())


class Shifted(FunctionElement[datetime]):
    """A column's time plus some whole seconds."""

    type = Moment()
    inherit_cache = True

    def __init__(self, moment: ColumnElement[datetime], by: timedelta) -> None:
        super().__init__(moment, literal_column(f"'{by.total_seconds():+.0f} seconds'"))


@compiles(Shifted)
def _compile_shifted(shifted: Shifted, compiler: SQLCompiler, **options: Any) -> str:
    moment, by = (compiler.process(part, **options) for part in shifted.clauses)
    return f"datetime({moment}, {by})" if compiler.dialect.name == "sqlite" else f"({moment} + interval {by})"
