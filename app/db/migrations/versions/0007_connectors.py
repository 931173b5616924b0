"""A site's connector."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "connectors",
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("platform", sa.Text(), nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("user", sa.Text(), nullable=False),
        sa.Column("password", sa.Text()),
        sa.Column("salt", sa.Text(), nullable=False),
        sa.Column("connected_at", MOMENT, nullable=False),
        sa.Column("holds_new_comments", sa.Boolean()),
        sa.Column("history_page", sa.Integer()),
        sa.Column("imported", sa.Integer(), nullable=False),
        sa.Column("last_success_at", MOMENT),
        sa.Column("failure", sa.Text()),
        sa.Column("leased_by", sa.Text()),
        sa.Column("leased_until", MOMENT),
        sa.PrimaryKeyConstraint("site", name="pk_connectors"),
    )
