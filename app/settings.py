"""Every setting, read from `GRAUZONE_*` variables. Each package declares its own."""

from typing import Annotated, Literal

from pydantic import Field, PositiveFloat, PositiveInt, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from app.access.settings import AccessSettings
from app.compat.settings import CompatSettings
from app.db.settings import DatabaseSettings
from app.queue.settings import QueueSettings
from app.scoring.settings import ScoringSettings
from app.sites.settings import PolicySettings

ENV_PREFIX = "GRAUZONE_"


class Settings(
    BaseSettings,
    ScoringSettings,
    DatabaseSettings,
    AccessSettings,
    PolicySettings,
    QueueSettings,
    CompatSettings,
):
    # A refused value may be a key or hold a password, so errors do not repeat it.
    model_config = SettingsConfigDict(env_prefix=ENV_PREFIX, env_ignore_empty=True, hide_input_in_errors=True)

    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    workers: PositiveInt = 1
    root_path: str = ""
    rate_limits: Annotated[dict[str, PositiveInt], NoDecode] = Field(default_factory=dict)
    upload_seconds: PositiveFloat = 60
    shutdown_seconds: PositiveInt = 30
    log_level: Literal["info", "warning", "error"] = "info"
    access_log: bool = False

    @field_validator("rate_limits", mode="before")
    @classmethod
    def _split_pairs(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        pairs = [pair.rpartition("=") for pair in value.split(",")]
        if not all(name.strip() for name, _, _ in pairs):
            raise ValueError("write it as NAME=NUMBER,NAME=NUMBER")
        return {name.strip(): limit for name, _, limit in pairs}


def describe_invalid(error: ValidationError) -> str:
    return "; ".join(
        f"{ENV_PREFIX}{'_'.join(map(str, invalid['loc'])).upper()}: {invalid['msg']}"
        for invalid in error.errors()
    )
