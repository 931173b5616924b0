"""What a site's admins decide for it. A new field needs a default, and no migration."""

from datetime import timedelta
from typing import Annotated

from pydantic import ConfigDict, Field

from app.filters.catalogue import COMPARED_FILTERS
from app.limits import FilterName, RequestModel, WithoutRepeats
from app.signals.rules import Rules
from app.sites.house_rules import HouseRules

ClaimSeconds = Annotated[float, Field(gt=0, le=86_400)]
SpotCheckShare = Annotated[float, Field(ge=0, le=1)]
RetentionDays = Annotated[float, Field(gt=0, le=36_500)]


class Policy(RequestModel):
    model_config = ConfigDict(frozen=True)

    ranking_filters: Annotated[tuple[FilterName, ...], Field(min_length=1), WithoutRepeats] = Field(
        COMPARED_FILTERS, description="The filters by which moderators can order the queue."
    )
    claim_seconds: ClaimSeconds = Field(300, description="How long a claim lasts unless it is renewed.")
    retention_days: RetentionDays | None = Field(
        None, description="Comments are erased this long after their decision. Null keeps them."
    )
    moderators_see_counts: bool = Field(
        True, description="Whether the statistics show a moderator how much the others decided."
    )
    rules: Rules = Field(Rules(), description="Which signals hold a comment, and which reject it.")
    house_rules: HouseRules = Field(
        HouseRules(), description="Why comments are rejected, as authors are told."
    )
    learning: bool = Field(False, description="Whether the site's own filter is retrained as people decide.")
    spot_check_share: SpotCheckShare = Field(
        0.02, description="The share of automatic decisions that people check."
    )

    @property
    def lease(self) -> timedelta:
        return timedelta(seconds=self.claim_seconds)
