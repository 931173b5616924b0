"""The public corpora, read into one kind of record."""
