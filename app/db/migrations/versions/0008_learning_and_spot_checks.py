"""Learned versions, the thresholds that move with them, and each comment's chance of being seen."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.schema import SchemaItem

revision = "0008"
down_revision = "0007"

MOMENT = sa.DateTime(timezone=True)
NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _create(name: str, *parts: SchemaItem, key: list[str]) -> None:
    site = sa.Column("site", sa.Text(), nullable=False)
    op.create_table(name, site, *parts, sa.PrimaryKeyConstraint(*key, name=f"pk_{name}"))


def upgrade() -> None:
    _create(
        "samples",
        sa.Column("comment", NUMBER, nullable=False, autoincrement=False),
        sa.Column("chance", sa.Double(), nullable=False),
        sa.Column("least_chance", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["comment"], ["comments.number"], name="fk_samples_comment"),
        key=["comment"],
    )
    op.create_index("ix_samples_chance", "samples", ["site", "chance"])
    _create(
        "learning",
        sa.Column("active", sa.Integer()),
        sa.Column("leased_until", MOMENT),
        sa.Column("attempted_at", MOMENT),
        sa.Column("neutral", sa.Text()),
        *(sa.Column(name, NUMBER, nullable=False) for name in ("last_entry", "last_feedback")),
        *(sa.Column(name, sa.Integer(), nullable=False) for name in ("decisions", "rejections", "erasures")),
        key=["site"],
    )
    _create(
        "learned_versions",
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        *(sa.Column(name, sa.JSON(), nullable=False) for name in ("figures", "card", "learned_until")),
        sa.Column("erasures", sa.Integer(), nullable=False),
        sa.Column("files", sa.JSON(), nullable=False),
        sa.Column("older_evidence", sa.LargeBinary(), nullable=False),
        sa.Column("newer_evidence", sa.LargeBinary(), nullable=False),
        key=["site", "number"],
    )
    _create(
        "learned_files",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        key=["site", "digest"],
    )
    _create(
        "promises",
        sa.Column("key", NUMBER, nullable=False),
        sa.Column("miss_rate", sa.Double(), nullable=False),
        sa.Column("approve_below", sa.Double()),
        key=["site", "key"],
    )
