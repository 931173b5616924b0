"""Users' files of comments: one reader, the writers, and the commands that need no server."""
