"""Removing personal data, on request or after the retention period."""
