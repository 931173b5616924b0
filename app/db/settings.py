from platformdirs import user_data_path
from pydantic import BaseModel, Field, PositiveFloat


def _own_sqlite_file() -> str:
    return f"sqlite:///{user_data_path('grauzone', appauthor=False) / 'grauzone.db'}"


class DatabaseSettings(BaseModel):
    database_url: str = Field(default_factory=_own_sqlite_file, repr=False)
    database_timeout: PositiveFloat = 4
