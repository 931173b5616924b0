"""Learning a team's own line from its decisions, from a file or in the server."""
