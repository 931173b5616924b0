from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from app.limits import RequestModel
from app.queue.fields import Status
from app.signals.rules import Rules
from app.signals.signal import Signal, SignalName

Effect = Literal["pass", "hold", "reject"]


class PreviewRequest(RequestModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"rules": {"link": "reject"}, "days": 28}]})

    rules: Rules = Field(description="Whole, as they would be saved.")
    days: int = Field(28, ge=1, le=365)


class Example(BaseModel):
    id: str
    text: str
    status: Status
    signals: list[Signal] = Field(description="Under the new rules, or the present ones if it would pass.")


class Difference(BaseModel):
    before: Effect
    after: Effect
    comments: int = 0
    approved: int = Field(0, description="Those of them that a person approved.")
    rejected: int = Field(0, description="Those of them that a person rejected.")
    examples: list[Example] = []


class Preview(BaseModel):
    comments: int = Field(description="How many were tried, newest first.")
    complete: bool = Field(description="False if those days held more comments than are tried.")
    differences: list[Difference]


class SignalTally(BaseModel):
    name: SignalName
    raised: int = Field(0, description="Comments that have it.")
    automatic: int = Field(0, description="Those of them that a rule or a threshold rejected.")
    approved: int = Field(0, description="Those that a person approved.")
    rejected: int = Field(0, description="Those that a person rejected.")


class SignalStatistics(BaseModel):
    signals: list[SignalTally]
