"""An author's objection to a rejection, under Article 20 of the Digital Services Act."""
