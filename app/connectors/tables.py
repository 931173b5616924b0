from sqlalchemy import Boolean, Column, Integer, PrimaryKeyConstraint, Text

from app.db.columns import Moment
from app.sites.scope import site_table

# Disconnecting drops only the password, so that authors keep their names when the site connects again.
connectors = site_table(
    "connectors",
    Column("platform", Text, nullable=False),
    Column("url", Text, nullable=False),
    Column("user", Text, nullable=False),
    Column("password", Text),
    Column("salt", Text, nullable=False),
    Column("connected_at", Moment, nullable=False),
    Column("holds_new_comments", Boolean),
    Column("history_page", Integer),
    Column("imported", Integer, nullable=False),
    Column("last_success_at", Moment),
    Column("failure", Text),
    Column("leased_by", Text),
    Column("leased_until", Moment),
    PrimaryKeyConstraint("site"),
)
connected = connectors.c.password.is_not(None)
