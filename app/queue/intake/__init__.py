"""Taking in comments and their edits."""
