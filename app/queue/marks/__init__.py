"""Authors whom a moderator has marked as trusted, watched or banned."""
