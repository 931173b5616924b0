"""Keys and the queue."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

NUMBER = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
MOMENT = sa.DateTime(timezone=True)


def upgrade() -> None:
    op.create_table(
        "comments",
        sa.Column("number", NUMBER, nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("filter", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("text_revision", sa.Integer(), nullable=False),
        sa.Column("decided_revision", sa.Integer()),
        sa.Column("edits", sa.Integer(), nullable=False),
        sa.Column("reports", sa.Integer(), nullable=False),
        sa.Column("threat", sa.Boolean(), nullable=False),
        sa.Column("german", sa.Boolean(), nullable=False),
        sa.Column("grey_zone", sa.Boolean(), nullable=False),
        sa.Column("approvable", sa.Boolean(), nullable=False),
        sa.Column("author_digest", sa.LargeBinary()),
        sa.Column("thread_digest", sa.LargeBinary()),
        sa.Column("claimed_by", sa.Text()),
        sa.Column("claimed_until", MOMENT),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("edited_at", MOMENT),
        sa.Column("changed_at", MOMENT, nullable=False),
        sa.Column("erased_at", MOMENT),
        sa.PrimaryKeyConstraint("number", name="pk_comments"),
        sa.UniqueConstraint("id", name="uq_comments_id"),
    )
    op.create_index(
        "ix_comments_age", "comments", ["status", "created_at", "number"], **_where("erased_at IS NULL")
    )
    op.create_index(
        "ix_comments_author",
        "comments",
        ["author_digest", "status", "created_at", "number"],
        **_where("author_digest IS NOT NULL"),
    )
    op.create_index(
        "ix_comments_changed", "comments", ["status", "changed_at"], **_where("erased_at IS NULL")
    )
    op.create_index("ix_comments_claim", "comments", ["claimed_by"], **_where("claimed_by IS NOT NULL"))
    op.create_index(
        "ix_comments_thread",
        "comments",
        ["thread_digest", "status", "created_at", "number"],
        **_where("thread_digest IS NOT NULL"),
    )
    op.create_table(
        "feedback",
        sa.Column("number", NUMBER, nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("sent_by", sa.Text(), nullable=False),
        sa.Column("received_at", MOMENT, nullable=False),
        sa.Column("approvable", sa.Boolean(), nullable=False),
        sa.Column("erased", sa.Boolean(), nullable=False),
        sa.Column("token_digest", sa.LargeBinary()),
        sa.Column("text_digest", sa.LargeBinary()),
        sa.Column("client_token", sa.Text()),
        sa.Column("text", sa.Text()),
        sa.PrimaryKeyConstraint("number", name="pk_feedback"),
        sa.UniqueConstraint("token_digest", name="uq_feedback_token_digest"),
    )
    op.create_index("ix_feedback_held", "feedback", ["received_at"], **_where("text_digest IS NOT NULL"))
    op.create_index("ix_feedback_received_at", "feedback", ["received_at"])
    op.create_index("ix_feedback_text_digest", "feedback", ["text_digest"])
    op.create_table(
        "keys",
        sa.Column("id", NUMBER, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("hint", sa.Text(), nullable=False),
        sa.Column("filter", sa.Text()),
        sa.Column("approve_below", sa.Double()),
        sa.Column("reject_above", sa.Double()),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.Column("revoked_at", MOMENT),
        sa.PrimaryKeyConstraint("id", name="pk_keys"),
        sa.UniqueConstraint("digest", name="uq_keys_digest"),
    )
    op.create_index("ix_keys_name", "keys", ["name"], unique=True, **_where("revoked_at IS NULL"))
    op.create_table(
        "webhook",
        sa.Column("number", NUMBER, nullable=False),
        sa.Column("url", sa.Text(), nullable=False),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("disabled", sa.Boolean(), nullable=False),
        sa.PrimaryKeyConstraint("number", name="pk_webhook"),
    )
    op.create_table(
        "feedback_scores",
        sa.Column("feedback", NUMBER, nullable=False),
        sa.Column("filter", sa.Text(), nullable=False),
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("score", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["feedback"], ["feedback.number"], name="fk_feedback_scores_feedback"),
        sa.PrimaryKeyConstraint("feedback", "filter", name="pk_feedback_scores"),
    )
    op.create_table(
        "log",
        sa.Column("number", NUMBER, nullable=False),
        sa.Column("comment", NUMBER, nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.Column("actor", sa.Text(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("automatic", sa.Boolean(), nullable=False),
        sa.Column("bulk", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("previous_status", sa.Text(), nullable=False),
        sa.Column("decided_revision", sa.Integer()),
        sa.Column("previous_decided_revision", sa.Integer()),
        sa.Column("announced", sa.Boolean(), nullable=False),
        sa.Column("reported", sa.Boolean(), nullable=False),
        sa.Column("filter", sa.Text(), nullable=False),
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("score", sa.Double(), nullable=False),
        sa.ForeignKeyConstraint(["comment"], ["comments.number"], name="fk_log_comment"),
        sa.PrimaryKeyConstraint("number", name="pk_log"),
        sa.UniqueConstraint("comment", "revision", name="uq_log_comment_revision"),
    )
    op.create_index("ix_log_actor", "log", ["actor", "number"])
    op.create_index("ix_log_at", "log", ["at"])
    op.create_index("ix_log_bulk", "log", ["bulk"])
    op.create_table(
        "notes",
        sa.Column("number", NUMBER, nullable=False),
        sa.Column("comment", NUMBER, nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("reason", sa.Text()),
        sa.Column("statement", sa.JSON()),
        sa.ForeignKeyConstraint(["comment"], ["comments.number"], name="fk_notes_comment"),
        sa.PrimaryKeyConstraint("number", name="pk_notes"),
        sa.UniqueConstraint("comment", "revision", name="uq_notes_comment_revision"),
    )
    op.create_table(
        "outbox",
        sa.Column("comment", NUMBER, autoincrement=False, nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("next_attempt_at", MOMENT),
        sa.Column("leased_until", MOMENT),
        sa.Column("attempted_at", MOMENT),
        sa.Column("error", sa.Text()),
        sa.ForeignKeyConstraint(["comment"], ["comments.number"], name="fk_outbox_comment"),
        sa.PrimaryKeyConstraint("comment", name="pk_outbox"),
    )
    op.create_index("ix_outbox_next_attempt_at", "outbox", ["next_attempt_at"])
    op.create_table(
        "parent_texts",
        sa.Column("number", NUMBER, nullable=False),
        sa.Column("comment", NUMBER, nullable=False),
        sa.Column("digest", sa.LargeBinary()),
        sa.Column("text", sa.Text()),
        sa.ForeignKeyConstraint(["comment"], ["comments.number"], name="fk_parent_texts_comment"),
        sa.PrimaryKeyConstraint("number", name="pk_parent_texts"),
        sa.UniqueConstraint("comment", name="uq_parent_texts_comment"),
    )
    op.create_index("ix_parent_texts_digest", "parent_texts", ["digest"])
    op.create_table(
        "ranks",
        sa.Column("comment", NUMBER, nullable=False),
        sa.Column("filter", sa.Text(), nullable=False),
        sa.Column("version", sa.Text(), nullable=False),
        sa.Column("score", sa.Double(), nullable=False),
        sa.Column("obvious", sa.Boolean(), nullable=False),
        sa.Column("categories", sa.JSON(), nullable=False),
        sa.Column("status", sa.Text()),
        sa.Column("position", sa.Double(), nullable=False),
        sa.Column("grey_position", sa.Double(), nullable=False),
        sa.Column("created_at", MOMENT, nullable=False),
        sa.ForeignKeyConstraint(["comment"], ["comments.number"], name="fk_ranks_comment"),
        sa.PrimaryKeyConstraint("comment", "filter", name="pk_ranks"),
    )
    op.create_index(
        "ix_ranks_grey_zone", "ranks", ["status", "filter", "grey_position", "created_at", "comment"]
    )
    op.create_index("ix_ranks_priority", "ranks", ["status", "filter", "position", "created_at", "comment"])
    op.create_table(
        "reports",
        sa.Column("number", NUMBER, nullable=False),
        sa.Column("comment", NUMBER, nullable=False),
        sa.Column("at", MOMENT, nullable=False),
        sa.Column("fingerprint", sa.LargeBinary()),
        sa.Column("reporter_digest", sa.LargeBinary()),
        sa.Column("reporter", sa.Text()),
        sa.Column("reason", sa.Text()),
        sa.ForeignKeyConstraint(["comment"], ["comments.number"], name="fk_reports_comment"),
        sa.PrimaryKeyConstraint("number", name="pk_reports"),
        sa.UniqueConstraint("comment", "fingerprint", name="uq_reports_comment_fingerprint"),
    )
    op.create_index("ix_reports_reporter_digest", "reports", ["reporter_digest"])
    op.create_table(
        "texts",
        sa.Column("number", NUMBER, nullable=False),
        sa.Column("comment", NUMBER, nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("received_at", MOMENT, nullable=False),
        sa.Column("digest", sa.LargeBinary()),
        sa.Column("author", sa.Text()),
        sa.Column("thread", sa.Text()),
        sa.Column("url", sa.Text()),
        sa.Column("folded", sa.Text()),
        sa.Column("text", sa.Text()),
        sa.ForeignKeyConstraint(["comment"], ["comments.number"], name="fk_texts_comment"),
        sa.PrimaryKeyConstraint("number", name="pk_texts"),
        sa.UniqueConstraint("comment", "revision", name="uq_texts_comment_revision"),
    )
    _make_log_append_only()


def _where(condition: str) -> dict[str, Any]:
    return {"sqlite_where": sa.text(condition), "postgresql_where": sa.text(condition)}


def _make_log_append_only() -> None:
    """Rebuilding a SQLite table drops its triggers, so a migration that rebuilds the log must do this too."""
    if op.get_bind().dialect.name == "sqlite":
        for change in ("update", "delete"):
            op.execute(
                f"CREATE TRIGGER log_refuses_{change} BEFORE {change} ON log "
                "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
            )
    else:
        op.execute(
            "CREATE FUNCTION refuse_log_change() RETURNS trigger LANGUAGE plpgsql AS "
            "$$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = 'the log is append-only'; END $$"
        )
        op.execute(
            "CREATE TRIGGER log_refuses_change BEFORE UPDATE OR DELETE OR TRUNCATE ON log "
            "EXECUTE FUNCTION refuse_log_change()"
        )
