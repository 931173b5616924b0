"""Auditing the politics of filters on a site's own comments."""

DEFAULT_MIN_COUNT = 10
