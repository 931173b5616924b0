"""The moderation queue: comments come in, people decide them, and the platform is told."""
