"""Changes that were made on the platform, and what the outbox needs to serve a connector."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.add_column("log", sa.Column("on_platform", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("outbox", sa.Column("receiver", sa.Text(), nullable=False, server_default="webhook"))
    with op.batch_alter_table("outbox") as outbox:
        outbox.alter_column("receiver", server_default=None)
        outbox.drop_constraint("pk_outbox", type_="primary")
        outbox.create_primary_key("pk_outbox", ["comment", "receiver"])
        outbox.drop_index("ix_outbox_due")
        outbox.create_index("ix_outbox_due", ["site", "receiver", "next_attempt_at"])
    op.create_table(
        "mirrors",
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("shown", sa.Text(), nullable=False),
        sa.Column("sent", sa.Text()),
        sa.Column("changed_at", MOMENT, nullable=False),
        sa.Column("check_at", MOMENT),
        sa.PrimaryKeyConstraint("id", "site", name="pk_mirrors"),
    )
    op.create_index("ix_mirrors_due", "mirrors", ["site", "check_at"])
    op.create_index("ix_mirrors_shown", "mirrors", ["site", "shown"])
