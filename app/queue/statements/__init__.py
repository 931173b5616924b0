"""The statement of reasons that every rejection has, under Article 17 of the Digital Services Act."""
