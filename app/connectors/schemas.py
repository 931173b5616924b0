from contextlib import suppress
from datetime import datetime
from ipaddress import ip_address
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, HttpUrl, SecretStr, StringConstraints

from app.connectors.failures import Cause
from app.limits import RequestModel, Storable

PlatformName = Literal["wordpress"]


def _safe_for_a_password(given: str) -> str:
    try:
        url = HttpUrl(given)
    except ValueError:
        raise ValueError("give the site's whole address, such as https://zeitung.example") from None
    if url.username or url.password or url.query is not None or url.fragment is not None:
        raise ValueError("give the site's address alone, without a user, a query or a fragment")
    if url.scheme != "https" and not _is_loopback(url.host or ""):
        raise ValueError("the password travels only over https, or to this machine")
    return str(url).rstrip("/")


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host.strip("[]")).is_loopback
    return host == "localhost"


class Access(RequestModel):
    platform: PlatformName
    url: Annotated[str, AfterValidator(_safe_for_a_password)] = Field(description="Its home page.")
    user: Annotated[str, StringConstraints(strip_whitespace=True, pattern="^[^:]{1,200}$"), Storable]
    password: Annotated[SecretStr, Field(min_length=1, max_length=200), Storable] = Field(
        description="An application password. No route gives it back."
    )


class ConnectRequest(Access):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {
                    "platform": "wordpress",
                    "url": "https://zeitung.invalid",
                    "user": "grauzone",
                    "password": "abcd efgh ijkl mnop qrst uvwx",
                }
            ]
        }
    )

    history: bool = Field(False, description="Also bring in past comments with their decisions.")


class Failure(BaseModel):
    cause: Cause
    detail: str = Field(description="What went wrong, and what to do about it.")


class Connector(BaseModel):
    connected: bool = False
    platform: PlatformName | None = None
    url: str | None = None
    user: str | None = None
    holds_new_comments: bool | None = Field(None, description="When last checked. Null if that failed.")
    advice: str | None = Field(None, description="What to change there, unless it holds new comments.")
    last_success_at: datetime | None = None
    failure: Failure | None = Field(None, description="Of the latest round, or else of a waiting decision.")
    waiting: int = Field(0, description="Decisions that have not reached the platform yet.")
    importing: bool = Field(False, description="Whether past comments are being brought in.")
    imported: int = Field(0, description="How many have been.")
