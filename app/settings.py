"""Every setting, read from `GRAUZONE_*` variables. Each package declares its own."""

from typing import Annotated, Literal

from pydantic import Field, PositiveFloat, PositiveInt, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from app.filters.settings import FilterSettings

ENV_PREFIX = "GRAUZONE_"


class Settings(BaseSettings, FilterSettings):
    # A refused value may be a key or hold a password, so errors do not repeat it.
    model_config = SettingsConfigDict(env_prefix=ENV_PREFIX, env_ignore_empty=True, hide_input_in_errors=True)

    host: str = "127.0.0.1"
    port: Annotated[int, Field(ge=0, le=65535)] = 8000
    workers: PositiveInt = 1
    root_path: str = ""
    rate_limits: dict[str, PositiveInt] = Field(default_factory=dict)
    upload_seconds: PositiveFloat = 60
    shutdown_seconds: PositiveInt = 30
    log_level: Literal["info", "warning", "error"] = "info"
    access_log: bool = False


def describe_invalid(error: ValidationError) -> str:
    return "; ".join(
        f"{ENV_PREFIX}{'_'.join(map(str, invalid['loc'])).upper()}: {invalid['msg']}"
        for invalid in error.errors()
    )
