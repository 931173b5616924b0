"""Statements of reasons as issued, private notes, appeals and notices, and legal holds."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    for flag in ("under_review", "legal_hold"):
        op.add_column("comments", sa.Column(flag, sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("comments", sa.Column("erasure_asked_by", sa.Text()))
    for name, condition in (
        ("under_review", sa.column("under_review", sa.Boolean()) == sa.true()),
        ("legal_hold", sa.column("legal_hold", sa.Boolean()) == sa.true()),
        ("erasure_due", sa.text("erasure_asked_by IS NOT NULL")),
    ):
        _partial_index(f"ix_comments_{name}", "comments", condition)
    # SQLite would only note the new column, and a row would grow by it when it is blanked.
    on_sqlite = op.get_bind().dialect.name == "sqlite"
    with op.batch_alter_table("notes", recreate="always" if on_sqlite else "auto") as notes:
        notes.add_column(sa.Column("private_note", sa.Text()))
    _create_statements()
    _create_cases()
    _about_comments(
        "legal_holds",
        sa.Column("at", MOMENT, nullable=False),
        sa.Column("by", sa.Text(), nullable=False),
        sa.Column("placed", sa.Boolean(), nullable=False),
        sa.Column("reason", sa.Text()),
    )
    op.create_index("ix_legal_holds_comment", "legal_holds", ["comment"])


def _create_statements() -> None:
    _about_comments(
        "statements",
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("house_rule", sa.Text()),
        sa.Column("spam", sa.Boolean(), nullable=False),
        sa.Column("ground", sa.Text(), nullable=False),
        sa.Column("category", sa.Text(), nullable=False),
        sa.Column("source", sa.Text(), nullable=False),
        sa.Column("detected", sa.Boolean(), nullable=False),
        sa.Column("signal", sa.Text()),
        sa.Column("appealable", sa.Boolean(), nullable=False),
        sa.Column("form", sa.JSON()),
        sa.Column("text", sa.Text()),
        sa.UniqueConstraint("comment", "revision", name="uq_statements_comment_revision"),
    )


def _create_cases() -> None:
    _about_comments(
        "cases",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.Column("contested", sa.Integer()),
        sa.Column("category", sa.Text()),
        sa.Column("trusted_flagger", sa.Boolean(), nullable=False),
        sa.Column("erasure_due", sa.Boolean(), nullable=False),
        sa.Column("fingerprint", sa.LargeBinary()),
        sa.Column("email_digest", sa.LargeBinary()),
        *(sa.Column(name, sa.Text()) for name in ("name", "email", "ground", "text")),
    )
    op.create_index("ix_cases_comment", "cases", ["comment"])
    op.create_index("ix_cases_email_digest", "cases", ["email_digest"])
    _partial_index("ix_cases_erasure_due", "cases", sa.column("erasure_due", sa.Boolean()) == sa.true())
    _about_comments(
        "answers",
        sa.Column("case", NUMBER, sa.ForeignKey("cases.number", name="fk_answers_case"), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.Column("undone", sa.Boolean(), nullable=False),
        sa.Column("text", sa.Text()),
    )
    op.create_index("ix_answers_comment", "answers", ["comment"])
    op.create_index("ix_answers_case", "answers", ["case"])


def _about_comments(table: str, *parts: Any) -> None:
    op.create_table(
        table,
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("number", NUMBER, nullable=False),
        sa.Column(
            "comment", NUMBER, sa.ForeignKey("comments.number", name=f"fk_{table}_comment"), nullable=False
        ),
        *parts,
        sa.PrimaryKeyConstraint("number", name=f"pk_{table}"),
    )


def _partial_index(name: str, table: str, condition: Any) -> None:
    op.create_index(name, table, ["site"], sqlite_where=condition, postgresql_where=condition)
