"""Scores, priorities, and the pages that they put in order."""
