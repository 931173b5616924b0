"""Replies name their parents, erased texts are recognised, and events outlast a webhook's address."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("comments", sa.Column("parent_id", sa.Text()))
    is_reply = sa.text("parent_id IS NOT NULL")
    op.create_index(
        "ix_comments_parent", "comments", ["parent_id"], sqlite_where=is_reply, postgresql_where=is_reply
    )
    op.create_table(
        "erased_marks",
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("digest", sa.LargeBinary(), nullable=False),
        sa.PrimaryKeyConstraint("digest", "site", name="pk_erased_marks"),
    )
    with op.batch_alter_table("webhook") as webhook:
        webhook.alter_column("url", nullable=True)
        webhook.alter_column("secret", nullable=True)
    op.drop_index("ix_outbox_next_attempt_at", "outbox")
    op.create_index("ix_outbox_due", "outbox", ["site", "next_attempt_at"])
