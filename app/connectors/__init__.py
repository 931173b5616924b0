"""Comment systems that Grauzone asks for held comments and tells its decisions, with no bridge between."""
