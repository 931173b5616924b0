"""Copying a whole database: backup, restore, and the move between SQLite and PostgreSQL."""
