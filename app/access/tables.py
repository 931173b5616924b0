from sqlalchemy import Column, Double, Index, Table, Text

from app.db.columns import Moment, Number, metadata

keys = Table(
    "keys",
    metadata,
    Column("id", Number, primary_key=True),
    Column("name", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("digest", Text, nullable=False, unique=True),
    Column("hint", Text, nullable=False),
    Column("filter", Text),
    Column("approve_below", Double),
    Column("reject_above", Double),
    Column("created_at", Moment, nullable=False),
    Column("revoked_at", Moment),
)

# Claims and the log know a person by the key's name, which a key that replaces a revoked one may take over.
in_force = keys.c.revoked_at.is_(None)
Index("ix_keys_name", keys.c.name, unique=True, sqlite_where=in_force, postgresql_where=in_force)
