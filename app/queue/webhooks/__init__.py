"""A site's webhook, and sending the outbox's events there."""
