from typing import Annotated

from pydantic import BaseModel, BeforeValidator
from pydantic_settings import NoDecode

from app.sites.policy import ClaimSeconds, RetentionDays, SpotCheckShare

CommaSeparated = BeforeValidator(
    lambda names: names.replace(",", " ").split() if isinstance(names, str) else names
)


class PolicySettings(BaseModel):
    """The defaults of every site's policy."""

    ranking_filters: Annotated[tuple[str, ...], NoDecode, CommaSeparated] = ()
    claim_seconds: ClaimSeconds | None = None
    retention_days: RetentionDays | None = None
    spot_check_share: SpotCheckShare | None = None
