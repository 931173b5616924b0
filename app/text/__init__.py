"""Reading a comment as its readers see it, with offsets into the text as sent."""
