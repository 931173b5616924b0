"""The connector's events in the outbox."""
