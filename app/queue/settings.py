from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field, PositiveFloat
from pydantic_settings import NoDecode

CommaSeparated = BeforeValidator(
    lambda names: names.replace(",", " ").split() if isinstance(names, str) else names
)


class QueueSettings(BaseModel):
    ranking_filters: Annotated[tuple[str, ...], NoDecode, CommaSeparated] = ()
    claim_seconds: Annotated[float, Field(gt=0, le=86_400)] = 300
    retention_days: Annotated[float, Field(gt=0, le=36_500)] | None = None
    webhook_timeout: PositiveFloat = 15
