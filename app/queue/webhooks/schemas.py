from base64 import b64decode
from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, HttpUrl

from app.limits import MAX_BATCH_SIZE, RequestModel
from app.queue.cursors import RowNumber
from app.queue.fields import PageSize, Status
from app.sites.schemas import SiteQuery

SECRET_PREFIX = "whsec_"


def _check_secret(secret: str) -> str:
    key = b64decode(secret.removeprefix(SECRET_PREFIX), validate=True)
    if not (secret.startswith(SECRET_PREFIX) and 24 <= len(key) <= 64):
        raise ValueError(f"a secret is {SECRET_PREFIX} and 24 to 64 bytes in base64")
    return secret


class WebhookRequest(RequestModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"url": "https://forum.invalid/grauzone"}]})

    url: HttpUrl
    secret: Annotated[str, AfterValidator(_check_secret)] | None = Field(
        None, description="Without one, the present secret is kept or a new one made."
    )


class Webhook(BaseModel):
    url: str | None = None
    secret: str | None = None
    disabled: bool = Field(False, description="The address answered 410. Events wait until it is set again.")
    waiting: int = Field(description="Events not yet delivered.")
    failing: int = Field(description="Those of them whose last attempt failed.")


class Failure(BaseModel):
    event: int = Field(description="The number of its entry in the log.")
    comment: str
    status: Status
    revision: int
    attempts: int
    error: str
    attempted_at: datetime
    next_attempt_at: datetime | None = Field(description="Null once only a replay would send it again.")


class FailuresRequest(SiteQuery):
    limit: PageSize = 50
    cursor: str | None = None


class Failures(BaseModel):
    failures: list[Failure]
    next_cursor: str | None


class ReplayRequest(RequestModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{}]})

    events: list[RowNumber] | None = Field(None, max_length=MAX_BATCH_SIZE, description="All, if left out.")


class Replayed(BaseModel):
    replayed: int
