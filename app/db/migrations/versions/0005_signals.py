"""Signals, copies of a text and marks on authors. A comment's holds say why it is not approvable."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

MOMENT = sa.DateTime(timezone=True)
NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _change_comments()
    op.create_table(
        "signals",
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("number", NUMBER, nullable=False),
        sa.Column("comment", NUMBER, nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("raised", sa.JSON()),
        sa.PrimaryKeyConstraint("number", name="pk_signals"),
        sa.ForeignKeyConstraint(["comment"], ["comments.number"], name="fk_signals_comment"),
        sa.UniqueConstraint("comment", "revision", name="uq_signals_comment_revision"),
    )
    op.create_table(
        "originals",
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("number", NUMBER, nullable=False),
        sa.Column("sketch", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("site", "number", name="pk_originals"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "anchors",
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("key", NUMBER, nullable=False),
        sa.Column("original", NUMBER, nullable=False),
        sa.PrimaryKeyConstraint("key", "site", name="pk_anchors"),
        sqlite_with_rowid=False,
    )
    op.create_index("ix_anchors_original", "anchors", ["original"])
    op.create_table(
        "marks",
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("number", NUMBER, nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.Column("by", sa.Text(), nullable=False),
        sa.Column("until", MOMENT),
        sa.Column("mark", sa.Text()),
        sa.Column("author_digest", sa.LargeBinary()),
        sa.Column("author", sa.Text()),
        sa.Column("reason", sa.Text()),
        sa.PrimaryKeyConstraint("number", name="pk_marks"),
        sa.UniqueConstraint("author_digest", "site", name="uq_marks_author_digest_site"),
    )


def _change_comments() -> None:
    op.add_column("comments", sa.Column("holds", sa.Text(), nullable=False, server_default=""))
    op.add_column("comments", sa.Column("original", NUMBER))
    op.add_column("comments", sa.Column("written_at", MOMENT))
    op.execute(
        """UPDATE comments SET holds = CASE
            WHEN threat AND NOT german THEN 'threat not_german'
            WHEN threat THEN 'threat'
            WHEN NOT german THEN 'not_german'
            ELSE 'no_words' END
        WHERE NOT approvable"""
    )
    with op.batch_alter_table("comments") as comments:
        comments.drop_column("approvable")
    present = sa.text("original IS NOT NULL")
    op.create_index(
        "ix_comments_original",
        "comments",
        ["original", "site", "status", "written_at"],
        sqlite_where=present,
        postgresql_where=present,
    )
