"""What learning stores. None of it is text of a comment."""

from sqlalchemy import JSON, Column, Double, Integer, LargeBinary, PrimaryKeyConstraint, Text

from app.db.columns import Moment, Number
from app.sites.scope import site_table

# Where a site's learning stands, as of the last attempt.
learning = site_table(
    "learning",
    Column("active", Integer),
    Column("leased_until", Moment),
    Column("attempted_at", Moment),
    Column("neutral", Text),
    Column("last_entry", Number, nullable=False, default=0),
    Column("last_feedback", Number, nullable=False, default=0),
    Column("decisions", Integer, nullable=False, default=0),
    Column("rejections", Integer, nullable=False, default=0),
    Column("erasures", Integer, nullable=False, default=0),
    PrimaryKeyConstraint("site"),
)

versions = site_table(
    "learned_versions",
    Column("number", Integer, nullable=False),
    Column("at", Moment, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("figures", JSON, nullable=False),
    Column("card", JSON, nullable=False),
    # The place of the newest decision that it learned from.
    Column("learned_until", JSON, nullable=False),
    Column("erasures", Integer, nullable=False),
    # Each file's digest by its name. A version that never took over has none.
    Column("files", JSON, nullable=False),
    Column("older_evidence", LargeBinary, nullable=False),
    Column("newer_evidence", LargeBinary, nullable=False),
    PrimaryKeyConstraint("site", "number"),
)

# By digest, so that versions share their copy of neutral.
files = site_table(
    "learned_files",
    Column("digest", Text, nullable=False),
    Column("content", LargeBinary, nullable=False),
    PrimaryKeyConstraint("site", "digest"),
)

# Keys whose threshold moves with each version, for as long as it is the one that was set here.
promises = site_table(
    "promises",
    Column("key", Number, nullable=False),
    Column("miss_rate", Double, nullable=False),
    Column("approve_below", Double),
    PrimaryKeyConstraint("site", "key"),
)
