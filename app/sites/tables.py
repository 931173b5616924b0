from sqlalchemy import JSON, Column, Integer, PrimaryKeyConstraint, Text

from app.db.columns import Moment
from app.sites.scope import site_table

# One row for each revision. A site without any is at revision 0, under the defaults.
policies = site_table(
    "policies",
    Column("revision", Integer, nullable=False),
    Column("at", Moment, nullable=False),
    Column("actor", Text, nullable=False),
    # Only the fields in which the site departs from the defaults.
    Column("document", JSON, nullable=False),
    Column("changes", JSON, nullable=False),
    PrimaryKeyConstraint("site", "revision"),
)
