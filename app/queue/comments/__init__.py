"""A comment as it stands now."""
