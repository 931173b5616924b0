"""What appeals and notices share: each puts a comment before a person, whose decision answers it."""
