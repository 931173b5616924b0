"""The outbox that carries events to the platform."""
