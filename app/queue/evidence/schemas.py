from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from app.limits import RequestModel, Storable
from app.queue.context.schemas import History
from app.sites.house_rules import prose


class HoldRequest(RequestModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"reason": "Strafanzeige, Az. 123/27"}]})

    reason: Annotated[str, prose(2_000), Storable] | None = Field(None, description="Such as a file number.")


class HeldText(BaseModel):
    revision: int
    received_at: datetime
    author: str | None
    thread: str | None
    url: str | None
    text: str
    sha256: str = Field(description="Of the text in UTF-8.")


class Dossier(History):
    made_at: datetime
    made_by: str
    texts: list[HeldText] = Field(description="Every one that the comment has had, oldest first.")
