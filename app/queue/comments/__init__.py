"""A comment as it stands now, and what a moderator sees around it."""
