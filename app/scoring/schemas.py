from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from app.filters.classification import Classification
from app.filters.folder import Card
from app.limits import MAX_BATCH_SIZE, FilterName, RequestModel, Text

EXAMPLE_TEXT = "Halt die Klappe, du Idiot!"

FilterChoice = Annotated[
    FilterName | None, Field(description="A name from `/filters`. By default the key's own, else `neutral`.")
]


class TextRequest(RequestModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"text": EXAMPLE_TEXT, "filter": "neutral"}]})

    text: Text
    filter: FilterChoice = None


class BatchRequest(RequestModel):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"texts": ["Danke für den Artikel.", EXAMPLE_TEXT], "filter": "left"}]
        }
    )

    texts: Annotated[list[Text], Field(max_length=MAX_BATCH_SIZE)]
    filter: FilterChoice = None


class CompareRequest(RequestModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"text": "Typisch Gutmenschen."}]})

    text: Text


class BatchResults(BaseModel):
    results: list[Classification] = Field(description="In the order of `texts`.")


class Comparison(BaseModel):
    results: list[Classification] = Field(description="Of `neutral`, `left` and `right`.")
    grey_zone: bool = Field(description="Whether their verdicts differ.")


class FilterCard(Card):
    name: str
    version: str
    has_readme: bool


class Readme(BaseModel):
    markdown: str


class FilterList(BaseModel):
    filters: list[FilterCard]
