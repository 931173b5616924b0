"""Events on their way to a site's webhook and connector."""
