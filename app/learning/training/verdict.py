"""What goes into a trial and what comes out. A server reads these without importing what trains."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from app.filters.folder import Card
from app.filters.savings import Evidence

Outcome = Literal["took_over", "worse", "prejudiced", "untested"]
"""`untested` means that the newest decisions were all alike."""


class Figures(BaseModel):
    learned_from: int
    held_out: int = Field(description="The newest decisions, which neither it nor its rival had seen.")
    auc: float | None = Field(description="How often it scored a rejected comment above an accepted one.")
    rival: int | None = Field(description="The version that it had to match. Null is `neutral`.")
    rival_auc: float | None
    group_shift: float = Field(description="How far a group's name moves a harmless sentence's score.")


class Incumbent(NamedTuple):
    number: int
    files: Mapping[str, bytes]
    card: Card
    learned_until: tuple[float, int]
    may_stay: bool
    """False once something that it may have learned from has been erased on request."""


class Trial(NamedTuple):
    outcome: Outcome
    figures: Figures
    files: Mapping[str, bytes]
    card: Card
    learned_until: tuple[float, int]
    older_evidence: Evidence
    newer_evidence: Evidence
    incumbents_evidence: Evidence | None
    """On all that was decided after what the incumbent learned from."""
