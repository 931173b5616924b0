"""The engine, its transactions and the migrations, for SQLite and PostgreSQL alike."""
