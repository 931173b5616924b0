"""What helps a moderator to judge a comment."""
