from pydantic import BaseModel, Field

from app.queue.fields import CaseKind


class Tally(BaseModel):
    approved: int = 0
    rejected: int = 0


class ModeratorTally(Tally):
    name: str


class Agreement(BaseModel):
    filter: str
    decisions: int = Field(description="People's decisions that still stand, and feedback.")
    agreement: float | None = Field(description="The share in which `offensive` met a rejection, or neither.")
    flagged_but_approved: int
    passed_but_rejected: int


class WaitingCases(BaseModel):
    kind: CaseKind
    waiting: int
    oldest_wait_seconds: float


class Backlog(BaseModel):
    backlog: int
    threats: int = Field(description="Those that wait for a person, pending or as an `unseen_threat`.")
    claimed: int
    oldest_wait_seconds: float | None
    spot_checks: int = Field(0, description="Automatic decisions that stand, and wait for a person too.")
    cases: list[WaitingCases] = Field([], description="Appeals and notices, whatever their comments' status.")


class Statistics(Backlog):
    automatic: Tally
    moderators: list[ModeratorTally]
    filters: list[Agreement]


class Step(BaseModel):
    threshold: float
    approved: int = Field(description="What `approve_below` would have approved at this threshold.")
    approved_wrongly: int = Field(description="Those of them that a person rejected.")
    rejected: int = Field(description="What `reject_above` would have rejected at this threshold.")
    rejected_wrongly: int = Field(description="Those of them that a person approved.")


class Thresholds(BaseModel):
    filter: str
    decisions: int
    steps: list[Step]
