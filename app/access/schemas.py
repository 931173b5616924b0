from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from app.access.roles import Role
from app.filters.catalogue import DEFAULT_FILTER
from app.limits import FilterName, RequestModel, Storable

KeyName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100), Storable]
Threshold = Annotated[float, Field(ge=0, le=1)]


class Key(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: int | None = Field(None, description="Null for the key in GRAUZONE_ADMIN_KEY, which is not stored.")
    name: str = Field(description="Stands for the key's holder in claims, the log and the statistics.")
    role: Role
    filter: str | None = None
    approve_below: float | None = None
    reject_above: float | None = None
    hint: str | None = Field(None, description="How the secret begins.")
    created_at: datetime | None = None
    revoked_at: datetime | None = None

    def choose_filter(self, requested: str | None) -> str:
        return requested or self.filter or DEFAULT_FILTER


class NewKey(Key):
    secret: str = Field(description="Shown this once; only its digest is stored.")


class KeyList(BaseModel):
    keys: list[Key]


class KeyOptions(RequestModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"reject_above": 0.98}]})

    filter: FilterName | None = Field(None, description="Used where a request names none.")
    approve_below: Threshold | None = Field(None, description="Approve this key's comments below a score.")
    reject_above: Threshold | None = Field(None, description="Reject this key's comments above a score.")


class KeyRequest(KeyOptions):
    model_config = ConfigDict(json_schema_extra={"examples": [{"name": "forum", "role": "client"}]})

    name: KeyName
    role: Role
