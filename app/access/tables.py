from sqlalchemy import JSON, Column, Double, Table, Text

from app.db.columns import Moment, Number, metadata

sites = Table(
    "sites",
    metadata,
    Column("name", Text, primary_key=True),
    Column("created_at", Moment, nullable=False),
)

keys = Table(
    "keys",
    metadata,
    Column("id", Number, primary_key=True),
    Column("name", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("sites", JSON, nullable=False),
    Column("digest", Text, nullable=False, unique=True),
    Column("hint", Text, nullable=False),
    Column("filter", Text),
    Column("approve_below", Double),
    Column("reject_above", Double),
    Column("created_at", Moment, nullable=False),
    Column("revoked_at", Moment),
)
in_force = keys.c.revoked_at.is_(None)
