"""What the queue stores.

Personal data lies only in the columns marked PERSONAL. Their tables' rows are appended and later blanked,
never grown or deleted, and indexes hold digests instead. SQLite thus never moves such a row, which could
leave a copy behind that no erasure reaches.
"""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ColumnElement,
    Double,
    ForeignKey,
    FromClause,
    Index,
    Integer,
    LargeBinary,
    PrimaryKeyConstraint,
    Table,
    Text,
    UniqueConstraint,
    exists,
    false,
    true,
    type_coerce,
)

from app.access.service import COMMAND_LINE
from app.db.columns import ExactText, Moment, Names, Number
from app.sites.scope import site_table

PERSONAL = {"personal": True}


def _number() -> Column[int]:
    return Column("number", Number, primary_key=True)


def _comment(**options: Any) -> Column[int]:
    return Column("comment", Number, ForeignKey("comments.number"), nullable=False, **options)


def _partial_index(name: str, *columns: Column[Any], where: ColumnElement[bool]) -> None:
    Index(name, *columns, sqlite_where=where, postgresql_where=where)


comments = site_table(
    "comments",
    _number(),
    Column("id", ExactText, nullable=False),
    Column("filter", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("text_revision", Integer, nullable=False),
    Column("decided_revision", Integer),
    Column("edits", Integer, nullable=False),
    Column("reports", Integer, nullable=False),
    Column("threat", Boolean, nullable=False),
    Column("german", Boolean, nullable=False),
    Column("grey_zone", Boolean, nullable=False),
    Column("holds", Names, nullable=False, server_default=""),
    # The original of which its text is a copy, and when that text was written.
    Column("original", Number),
    Column("written_at", Moment),
    Column("author_digest", LargeBinary),
    Column("thread_digest", LargeBinary),
    Column("parent_id", ExactText),
    Column("claimed_by", Text),
    Column("claimed_until", Moment),
    Column("created_at", Moment, nullable=False),
    Column("edited_at", Moment),
    Column("changed_at", Moment, nullable=False),
    Column("erased_at", Moment),
    Column("under_review", Boolean, nullable=False, server_default=false()),
    Column("legal_hold", Boolean, nullable=False, server_default=false()),
    Column("erasure_asked_by", Text),
    UniqueConstraint("id", "site"),
    Index("ix_comments_site", "site", "number"),
)
not_erased = comments.c.erased_at.is_(None)
_by_age = (comments.c.site, comments.c.status, comments.c.created_at, comments.c.number)
_partial_index("ix_comments_age", *_by_age, where=not_erased)
_partial_index("ix_comments_changed", *comments.c["site", "status", "changed_at"], where=not_erased)
for _name, _column in (("author", comments.c.author_digest), ("thread", comments.c.thread_digest)):
    _partial_index(f"ix_comments_{_name}", _column, *_by_age, where=_column.is_not(None))
_partial_index(
    "ix_comments_claim", *comments.c["claimed_by", "site"], where=comments.c.claimed_by.is_not(None)
)
_partial_index("ix_comments_parent", comments.c.parent_id, where=comments.c.parent_id.is_not(None))
_partial_index(
    "ix_comments_original",
    *comments.c["original", "site", "status", "written_at"],
    where=comments.c.original.is_not(None),
)
_partial_index("ix_comments_under_review", comments.c.site, where=comments.c.under_review == true())
_partial_index("ix_comments_legal_hold", comments.c.site, where=comments.c.legal_hold == true())
erasure_due = comments.c.erasure_asked_by.is_not(None)
_partial_index("ix_comments_erasure_due", comments.c.site, where=erasure_due)

texts = site_table(
    "texts",
    _number(),
    _comment(),
    Column("revision", Integer, nullable=False),
    Column("received_at", Moment, nullable=False),
    Column("digest", LargeBinary),
    Column("author", Text, info=PERSONAL),
    Column("thread", Text, info=PERSONAL),
    Column("url", Text, info=PERSONAL),
    # For searching: SQLite knows the case of ASCII letters only, and PostgreSQL goes by its locale.
    Column("folded", Text, info=PERSONAL),
    Column("text", Text, info=PERSONAL),
    UniqueConstraint("comment", "revision"),
)
current_text = (texts.c.comment == comments.c.number) & (texts.c.revision == comments.c.text_revision)

parent_texts = site_table(
    "parent_texts",
    _number(),
    _comment(unique=True),
    Column("digest", LargeBinary, index=True, info=PERSONAL),
    Column("text", Text, info=PERSONAL),
)

# Digests of erased texts, by which a reply's later copy is recognised. Nothing says whose they were.
erased_marks = site_table(
    "erased_marks", Column("digest", LargeBinary, nullable=False), PrimaryKeyConstraint("digest", "site")
)

# Only for a text that raised some.
signals = site_table(
    "signals",
    _number(),
    _comment(),
    Column("revision", Integer, nullable=False),
    Column("raised", JSON(none_as_null=True), info=PERSONAL),
    UniqueConstraint("comment", "revision"),
)
texts_signals = (signals.c.comment == texts.c.comment) & (signals.c.revision == texts.c.revision)

# These two hold hashes alone. See app/queue/signals/originals.py.
originals = site_table(
    "originals",
    Column("number", Number, nullable=False),
    Column("sketch", LargeBinary, nullable=False),
    PrimaryKeyConstraint("site", "number"),
)
anchors = site_table(
    "anchors",
    Column("key", Number, nullable=False),
    Column("original", Number, nullable=False, index=True),
    PrimaryKeyConstraint("key", "site"),
)

# An author's present mark. One that is replaced, removed or over is blanked.
marks = site_table(
    "marks",
    _number(),
    Column("at", Moment, nullable=False),
    Column("by", Text, nullable=False),
    Column("until", Moment, info=PERSONAL),
    Column("mark", Text, info=PERSONAL),
    Column("author_digest", LargeBinary, info=PERSONAL),
    Column("author", Text, info=PERSONAL),
    Column("reason", Text, info=PERSONAL),
    UniqueConstraint("author_digest", "site"),
)

# A comment under one filter. Its status and age are repeated here, so that one index yields a whole page.
ranks = site_table(
    "ranks",
    _comment(primary_key=True),
    Column("filter", Text, primary_key=True),
    Column("version", Text, nullable=False),
    Column("score", Double, nullable=False),
    Column("obvious", Boolean, nullable=False),
    Column("categories", JSON, nullable=False),
    Column("status", Text),
    Column("position", Double, nullable=False),
    Column("grey_position", Double, nullable=False),
    Column("created_at", Moment, nullable=False),
    Index("ix_ranks_priority", "site", "status", "filter", "position", "created_at", "comment"),
    Index("ix_ranks_grey_zone", "site", "status", "filter", "grey_position", "created_at", "comment"),
)

# One entry for each revision after the first. Triggers refuse to change or delete one.
log = site_table(
    "log",
    _number(),
    _comment(),
    Column("revision", Integer, nullable=False),
    Column("at", Moment, nullable=False),
    Column("actor", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("automatic", Boolean, nullable=False),
    Column("bulk", Text, nullable=False, index=True),
    Column("status", Text, nullable=False),
    Column("previous_status", Text, nullable=False),
    Column("decided_revision", Integer),
    Column("previous_decided_revision", Integer),
    Column("announced", Boolean, nullable=False),
    Column("on_platform", Boolean, nullable=False, server_default=false()),
    Column("reported", Boolean, nullable=False),
    Column("filter", Text, nullable=False),
    Column("version", Text, nullable=False),
    Column("score", Double, nullable=False),
    UniqueConstraint("comment", "revision"),
    Index("ix_log_site", "site", "number"),
    Index("ix_log_at", "site", "at"),
    Index("ix_log_actor", "actor", "site", "number"),
)
is_decision = log.c.decided_revision == log.c.revision
# Past decisions that came with an import: their time and their makers are not known.
imported = log.c.on_platform & (log.c.actor == COMMAND_LINE.name)
standing_decision = (log.c.comment == comments.c.number) & (log.c.revision == comments.c.decided_revision)

# What a moderator wrote may quote the comment, so it lies outside the log.
notes = site_table(
    "notes",
    _number(),
    _comment(),
    Column("revision", Integer, nullable=False),
    Column("reason", Text, info=PERSONAL),
    Column("statement", JSON(none_as_null=True), info=PERSONAL),
    Column("private_note", Text, info=PERSONAL),
    UniqueConstraint("comment", "revision"),
)
decisions_note = (notes.c.comment == log.c.comment) & (notes.c.revision == log.c.decided_revision)

# A rejection's, as it was issued. The yearly report reads the columns that no erasure blanks.
statements = site_table(
    "statements",
    _number(),
    _comment(),
    Column("revision", Integer, nullable=False),
    Column("house_rule", Text),
    Column("spam", Boolean, nullable=False),
    Column("ground", Text, nullable=False),
    Column("category", Text, nullable=False),
    Column("source", Text, nullable=False),
    Column("detected", Boolean, nullable=False),
    Column("signal", Text),
    Column("appealable", Boolean, nullable=False),
    Column("form", JSON(none_as_null=True), info=PERSONAL),
    Column("text", Text, info=PERSONAL),
    UniqueConstraint("comment", "revision"),
)
decisions_statement = (statements.c.comment == log.c.comment) & (
    statements.c.revision == log.c.decided_revision
)

# Appeals and notices. `revision` is that of the log entry which filed one, `contested` that of a rejection.
cases = site_table(
    "cases",
    _number(),
    _comment(index=True),
    Column("id", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("at", Moment, nullable=False),
    Column("contested", Integer),
    Column("category", Text),
    Column("trusted_flagger", Boolean, nullable=False, default=False),
    Column("erasure_due", Boolean, nullable=False, default=False),
    # Of a whole notice. It outlives the notifier's erasure, so that no retry brings them back.
    Column("fingerprint", LargeBinary),
    Column("email_digest", LargeBinary, index=True, info=PERSONAL),
    Column("name", Text, info=PERSONAL),
    Column("email", Text, info=PERSONAL),
    Column("ground", Text, info=PERSONAL),
    Column("text", Text, info=PERSONAL),
)
_partial_index("ix_cases_erasure_due", cases.c.site, where=cases.c.erasure_due == true())
contested_rejection = (log.c.comment == cases.c.comment) & (log.c.revision == cases.c.contested)

answers = site_table(
    "answers",
    _number(),
    _comment(index=True),
    Column("case", Number, ForeignKey("cases.number"), nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("at", Moment, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("undone", Boolean, nullable=False),
    Column("text", Text, info=PERSONAL),
)
unanswered = ~exists().where(answers.c.case == cases.c.number, ~answers.c.undone)

# One row for each time that a hold is placed or lifted.
legal_holds = site_table(
    "legal_holds",
    _number(),
    _comment(index=True),
    Column("at", Moment, nullable=False),
    Column("by", Text, nullable=False),
    Column("placed", Boolean, nullable=False),
    Column("reason", Text, info=PERSONAL),
)

reports = site_table(
    "reports",
    _number(),
    _comment(),
    Column("at", Moment, nullable=False),
    # Of comment and reporter, on their first report. It outlives their erasure, so no retry counts again.
    Column("fingerprint", LargeBinary),
    Column("reporter_digest", LargeBinary, index=True, info=PERSONAL),
    Column("reporter", Text, info=PERSONAL),
    Column("reason", Text, info=PERSONAL),
    UniqueConstraint("comment", "fingerprint"),
)

# The chance that a person was to see a comment, and the least that any had when it came. Without a row, 1.
samples = site_table(
    "samples",
    _comment(primary_key=True, autoincrement=False),
    Column("chance", Double, nullable=False),
    Column("least_chance", Double, nullable=False),
    Index("ix_samples_chance", "site", "chance"),
)

# A row without an address is a removed webhook, whose events wait for the next one.
webhook = site_table(
    "webhook",
    Column("url", Text),
    Column("secret", Text),
    Column("disabled", Boolean, nullable=False),
    PrimaryKeyConstraint("site"),
)

# At most one event for a comment and receiver: a newer one takes the place of the one it supersedes.
outbox = site_table(
    "outbox",
    _comment(primary_key=True, autoincrement=False),
    Column("receiver", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("next_attempt_at", Moment),
    Column("leased_until", Moment),
    Column("attempted_at", Moment),
    Column("error", Text),
    Index("ix_outbox_due", "site", "receiver", "next_attempt_at"),
)
WEBHOOK, CONNECTOR = "webhook", "connector"
for_webhook, for_connector = outbox.c.receiver == WEBHOOK, outbox.c.receiver == CONNECTOR

# A comment as a connector last saw it on the platform. The row comes before the comment itself.
mirrors = site_table(
    "mirrors",
    Column("id", ExactText, nullable=False),
    Column("shown", Text, nullable=False),
    Column("sent", Text),
    Column("changed_at", Moment, nullable=False),
    Column("check_at", Moment),
    PrimaryKeyConstraint("id", "site"),
    Index("ix_mirrors_due", "site", "check_at"),
    Index("ix_mirrors_shown", "site", "shown"),
)

feedback = site_table(
    "feedback",
    _number(),
    Column("status", Text, nullable=False),
    Column("sent_by", Text, nullable=False),
    Column("received_at", Moment, nullable=False),
    Column("approvable", Boolean, nullable=False),
    Column("erased", Boolean, nullable=False),
    Column("token_digest", LargeBinary),
    Column("text_digest", LargeBinary, index=True, info=PERSONAL),
    Column("client_token", Text, info=PERSONAL),
    Column("text", Text, info=PERSONAL),
    UniqueConstraint("token_digest", "site"),
    Index("ix_feedback_site", "site", "number"),
    Index("ix_feedback_received_at", "site", "received_at"),
)
feedback_held = feedback.c.text_digest.is_not(None)
_partial_index("ix_feedback_held", feedback.c.site, feedback.c.received_at, where=feedback_held)

feedback_scores = site_table(
    "feedback_scores",
    Column("feedback", Number, ForeignKey("feedback.number"), primary_key=True),
    Column("filter", Text, primary_key=True),
    Column("version", Text, nullable=False),
    Column("score", Double, nullable=False),
)


def has_hold(name: str) -> ColumnElement[bool]:
    return (" " + type_coerce(comments.c.holds, Text) + " ").contains(f" {name} ", autoescape=True)


def is_undone(decision: FromClause) -> ColumnElement[bool]:
    """`decision` is the log, or an alias of it."""
    undo = log.alias()
    took_it_back = (undo.c.action == "undo") & (undo.c.previous_decided_revision == decision.c.revision)
    return exists().where(undo.c.comment == decision.c.comment, took_it_back).correlate(decision)


def blanks(table: Table) -> dict[str, None]:
    """The values that erase a row of `table`."""
    return {column.name: None for column in table.columns if column.info == PERSONAL}
