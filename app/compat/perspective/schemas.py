from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator
from pydantic.alias_generators import to_camel

from app.limits import Storable
from app.queue.fields import NameOrEmpty

# Several times as many attributes and languages as Perspective had.
_MAX_NAMES = 64

ShortName = Annotated[str, StringConstraints(max_length=100), Storable]
Probability = Annotated[float, Field(ge=0, le=1)]
ScoreType = Literal["PROBABILITY", "SCORE_TYPE_UNSPECIFIED"]
Languages = Annotated[
    list[ShortName],
    Field(max_length=_MAX_NAMES),
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
]


class Message(BaseModel):
    """Read as Google reads JSON: in camelCase or snake_case, and with null for a field's default.

    Fields that we have no use for, such as `context` and `sessionId`, are ignored.
    """

    model_config = ConfigDict(alias_generator=to_camel, validate_by_name=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, fields: object) -> object:
        if not isinstance(fields, dict):
            return fields
        return {name: value for name, value in fields.items() if value is not None}


class TextEntry(Message):
    text: Annotated[str, Storable] = Field("", description="At most 20,480 bytes of UTF-8.")
    type: Literal["PLAIN_TEXT", "TEXT_TYPE_UNSPECIFIED"] = "PLAIN_TEXT"


class AttributeParameters(Message):
    score_type: ScoreType = "PROBABILITY"
    score_threshold: float = Field(0, allow_inf_nan=False, description="Lower scores are left out.")


class Score(Message):
    value: Probability
    type: ScoreType = "PROBABILITY"


class SpanScore(Message):
    begin: int = Field(0, description="In UTF-16 units.")
    end: int | None = Field(None, description="In UTF-16 units, exclusive.")
    score: Score


class AttributeScores(Message):
    summary_score: Score | None = None
    span_scores: list[SpanScore] = []


class CommentRequest(Message):
    comment: TextEntry = TextEntry()
    languages: Languages = Field([], description="`de`, or `en`, which Coral sends for Swiss German sites.")
    client_token: NameOrEmpty = Field("", description="Is echoed. Names feedback, to replace or erase it.")
    drop_unsupported_attributes: bool = False


class AnalyzeCommentRequest(CommentRequest):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {
                    "comment": {"text": "Danke für den Artikel. Und du halt die Klappe, du Idiot!"},
                    "requestedAttributes": {"TOXICITY": {}},
                    "spanAnnotations": True,
                }
            ]
        }
    )

    requested_attributes: dict[ShortName, AttributeParameters] = Field({}, max_length=_MAX_NAMES)
    span_annotations: bool = Field(False, description="Score each sentence too.")


class AnalyzeCommentResponse(Message):
    attribute_scores: dict[str, AttributeScores]
    languages: list[str]
    detected_languages: list[str] = Field(description="`de`, or `und`: then a low score means nothing.")
    client_token: str | None = None


class SuggestCommentScoreRequest(CommentRequest):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {
                    "comment": {"text": "Halt die Klappe, du Idiot!"},
                    "attributeScores": {"TOXICITY": {"summaryScore": {"value": 1}}},
                    "clientToken": "comment:1001",
                }
            ]
        }
    )

    attribute_scores: dict[ShortName, AttributeScores] = Field({}, max_length=_MAX_NAMES)
    do_not_store: bool = False


class SuggestCommentScoreResponse(Message):
    requested_languages: list[str]
    detected_languages: list[str]
    client_token: str | None = None
