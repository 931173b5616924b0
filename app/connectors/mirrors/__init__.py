"""What each comment looked like on the platform, and when to look at it again."""
