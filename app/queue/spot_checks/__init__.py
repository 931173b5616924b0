"""A random share of automatic decisions, which stand but also wait for a person."""
