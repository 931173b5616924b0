"""Raising signals on comments as they arrive, and trying other rules on those that have."""
