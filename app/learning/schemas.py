from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from app.db.columns import MAX_NUMBER
from app.filters.miss_rates import DEFAULT_MISS_RATE
from app.filters.savings import MissRate, Savings
from app.learning.training.verdict import Figures, Outcome
from app.limits import FilterName, RequestModel

VersionNumber = Annotated[int, Field(ge=1, lt=2**31)]


class Version(Figures):
    number: int
    at: datetime
    outcome: Outcome
    savings: Savings


class Learning(BaseModel):
    filter: str = Field(description="The name under which the active version scores.")
    enabled: bool
    training: bool
    active: int | None = Field(description="Until there is one, the filter gives `neutral`'s scores.")
    decisions: int = Field(description="How many different texts the last attempt found.")
    rejections: int
    versions: list[Version] = Field(description="Newest first.")


class Activation(RequestModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"version": 2}]})

    version: VersionNumber


class LearnedWord(BaseModel):
    word: str
    comments: int
    weight: float = Field(description="Above 0 it speaks against a comment.")


class LearnedWords(BaseModel):
    raising: list[LearnedWord]
    lowering: list[LearnedWord]


class FilterSavings(Savings):
    filter: str


class Promise(BaseModel):
    key: int
    miss_rate: float
    approve_below: float | None = Field(description="Null while the active version has too little data.")


class SavingsList(BaseModel):
    filters: list[FilterSavings]
    promises: list[Promise] = Field(description="The keys whose threshold moves with each learned version.")


class ThresholdRequest(RequestModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"key": 1, "filter": "neutral"}]})

    key: int = Field(ge=1, le=MAX_NUMBER, description="The id of one of the site's client keys.")
    filter: FilterName
    miss_rate: MissRate = DEFAULT_MISS_RATE
    days: int = Field(365, ge=1, le=3_650, description="As in the request for the savings.")
