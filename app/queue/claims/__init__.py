"""Leases that keep two moderators off the same comment."""
