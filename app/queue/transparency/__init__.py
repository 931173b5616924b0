"""The yearly report of Article 15 of the Digital Services Act, and how often decisions were overturned."""
