"""Sites and their policies. All that is stored so far goes to the site `default`."""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

MOMENT = sa.DateTime(timezone=True)

# SQLite would only note a new column, and a row would grow by it when it is blanked. See app/queue/tables.py.
PERSONAL_TABLES = ("texts", "parent_texts", "notes", "reports")
OTHER_TABLES = ("ranks", "log", "outbox", "feedback_scores")

_BY_AGE = ["site", "status", "created_at", "number"]
# Each index that gains the site: its table, its new columns and its condition.
CHANGED_INDEXES = {
    "ix_comments_age": ("comments", _BY_AGE, "erased_at IS NULL"),
    "ix_comments_changed": ("comments", ["site", "status", "changed_at"], "erased_at IS NULL"),
    "ix_comments_author": ("comments", ["author_digest", *_BY_AGE], "author_digest IS NOT NULL"),
    "ix_comments_thread": ("comments", ["thread_digest", *_BY_AGE], "thread_digest IS NOT NULL"),
    "ix_comments_claim": ("comments", ["claimed_by", "site"], "claimed_by IS NOT NULL"),
    "ix_ranks_priority": ("ranks", ["site", "status", "filter", "position", "created_at", "comment"], None),
    "ix_ranks_grey_zone": (
        "ranks",
        ["site", "status", "filter", "grey_position", "created_at", "comment"],
        None,
    ),
    "ix_log_actor": ("log", ["actor", "site", "number"], None),
    "ix_log_at": ("log", ["site", "at"], None),
    "ix_feedback_held": ("feedback", ["site", "received_at"], "text_digest IS NOT NULL"),
    "ix_feedback_received_at": ("feedback", ["site", "received_at"], None),
}


def upgrade() -> None:
    _create_sites()
    _give_keys_sites()
    for name, (table, _, _) in CHANGED_INDEXES.items():
        op.drop_index(name, table)
    _give_rows_a_site()
    for name, (table, columns, condition) in CHANGED_INDEXES.items():
        op.create_index(name, table, columns, **_where(condition))
    for table in ("comments", "log", "feedback"):
        op.create_index(f"ix_{table}_site", table, ["site", "number"])


def _create_sites() -> None:
    sites = op.create_table(
        "sites",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("name", name="pk_sites"),
    )
    op.bulk_insert(sites, [{"name": "default", "created_at": datetime.now(UTC)}])
    op.create_table(
        "policies",
        sa.Column("site", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.Column("actor", sa.Text(), nullable=False),
        sa.Column("document", sa.JSON(), nullable=False),
        sa.Column("changes", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("site", "revision", name="pk_policies"),
    )


def _give_keys_sites() -> None:
    """Admins get none, and so go on running the whole installation."""
    op.drop_index("ix_keys_name", "keys")
    op.add_column("keys", sa.Column("sites", sa.JSON(), nullable=False, server_default="[]"))
    op.execute("""UPDATE keys SET sites = '["default"]' WHERE role <> 'admin'""")
    with op.batch_alter_table("keys") as keys:
        keys.alter_column("sites", server_default=None)


def _give_rows_a_site() -> None:
    on_sqlite = op.get_bind().dialect.name == "sqlite"
    with op.batch_alter_table("comments") as comments:
        comments.add_column(_site())
        comments.drop_constraint("uq_comments_id", type_="unique")
        comments.create_unique_constraint("uq_comments_id_site", ["id", "site"])
    with op.batch_alter_table("feedback") as feedback:
        feedback.add_column(_site())
        feedback.drop_constraint("uq_feedback_token_digest", type_="unique")
        feedback.create_unique_constraint("uq_feedback_token_digest_site", ["token_digest", "site"])
    with op.batch_alter_table("webhook") as webhook:
        webhook.add_column(_site())
        webhook.drop_constraint("pk_webhook", type_="primary")
        webhook.drop_column("number")
        webhook.create_primary_key("pk_webhook", ["site"])
    for table in PERSONAL_TABLES:
        with op.batch_alter_table(table, recreate="always" if on_sqlite else "auto") as personal:
            personal.add_column(_site())
    for table in OTHER_TABLES:
        op.add_column(table, _site())
    if not on_sqlite:  # SQLite would have to copy each table once more to drop the default.
        for table in ("comments", "feedback", "webhook", *PERSONAL_TABLES, *OTHER_TABLES):
            op.alter_column(table, "site", server_default=None)
            # No row was written, so autovacuum would leave the planner guessing at the new column.
            op.execute(f"ANALYZE {table} (site)")


def _site() -> sa.Column[str]:
    return sa.Column("site", sa.Text(), nullable=False, server_default="default")


def _where(condition: str | None) -> dict[str, Any]:
    return dict.fromkeys(["sqlite_where", "postgresql_where"], sa.text(condition)) if condition else {}
