"""Decisions as a file, and all that is held on one author."""
