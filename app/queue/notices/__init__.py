"""Anyone's notice of illegal content, under Article 16 of the Digital Services Act."""
