"""Measuring filters against their targets, and writing their cards."""
