from typing import Literal

from pydantic import ConfigDict, Field

from app.limits import RequestModel
from app.queue.fields import Reason


class SyncRequest(RequestModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"status": "withdrawn"}]})

    status: Literal["approved", "rejected", "withdrawn"] = Field(description="`withdrawn` means deleted.")
    automatic: bool = Field(False, description="True if no person decided, so that nothing learns from it.")
    reason: Reason | None = None
    revision: int | None = Field(
        None, description="The latest that the platform knows. With it, a newer decision here gets 409."
    )
