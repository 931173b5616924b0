from datetime import datetime

from pydantic import BaseModel, ConfigDict, Field

from app.limits import RequestModel
from app.queue.fields import Name, Reason


class ReportRequest(RequestModel):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"reporter": "leser-4", "reason": "Beleidigung"}]}
    )

    reporter: Name = Field(description="Named as the platform names authors. Each counts once.")
    reason: Reason | None = None


class Report(BaseModel):
    reporter: str | None = Field(description="Null once the reporter is erased.")
    reason: str | None
    at: datetime


class FiledReport(Report):
    comment: str
