import pytest


@pytest.fixture
def database_url(backend, request, tmp_path_factory):
    """Empty, since making the tables is part of what is tested here."""
    if backend == "postgresql":
        return request.getfixturevalue("postgres").create_schema()
    return f"sqlite:///{tmp_path_factory.mktemp('database') / 'grauzone.db'}"
