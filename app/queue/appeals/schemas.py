from typing import Annotated

from pydantic import ConfigDict, Field

from app.limits import RequestModel, Storable
from app.sites.house_rules import prose


class AppealRequest(RequestModel):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"text": "Das war ein Zitat aus dem Artikel."}]}
    )

    text: Annotated[str, prose(5_000), Storable] = Field(description="The author's own words.")
