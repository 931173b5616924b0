"""Approving, rejecting and undoing, and the statement of reasons."""
