"""What Grauzone writes for people outside the team, in the site's language."""
