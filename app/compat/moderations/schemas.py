from http import HTTPStatus
from typing import Annotated, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Discriminator, Field, Tag, model_validator
from starlette.exceptions import HTTPException

from app.compat.routes import ErrorReply
from app.limits import MAX_BATCH_SIZE, MAX_TEXT_LENGTH, TextOrEmpty

_ERROR_CODES = {401: "invalid_api_key", 429: "rate_limit_exceeded"}


def _refuse_image(part: object) -> object:
    # Skipping it would pass the image as checked and safe.
    if isinstance(part, dict) and part.get("type") == "image_url":
        raise ValueError("Grauzone reads no images. Send only parts of the type 'text'")
    return part


def _kind_of_input(value: object) -> str:
    if not isinstance(value, list):
        return "string"
    return "parts" if value and isinstance(value[0], dict) else "strings"


class TextPart(BaseModel):
    type: Literal["text"]
    text: TextOrEmpty


_Several = Field(min_length=1, max_length=MAX_BATCH_SIZE)
Input = Annotated[
    Annotated[TextOrEmpty, Tag("string")]
    | Annotated[list[TextOrEmpty], _Several, Tag("strings")]
    | Annotated[list[Annotated[TextPart, BeforeValidator(_refuse_image)]], _Several, Tag("parts")],
    Discriminator(_kind_of_input),
]


class ModerationRequest(BaseModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"input": "Halt die Klappe, du Idiot!"}]})

    input: Input = Field(description="Each string gets a result. Typed parts are one text, with one result.")
    model: str | None = Field(None, description="Ignored: the key picks the filter.")

    @property
    def texts(self) -> list[str]:
        if isinstance(self.input, str):
            return [self.input]
        parts = [item.text for item in self.input if isinstance(item, TextPart)]
        return ["\n".join(parts)] if parts else [item for item in self.input if isinstance(item, str)]

    @model_validator(mode="after")
    def _parts_fit_one_text(self) -> Self:
        if len(self.texts[0]) > MAX_TEXT_LENGTH:
            raise ValueError(f"the parts may have at most {MAX_TEXT_LENGTH:,} characters together")
        return self


class Moderation(BaseModel):
    flagged: bool
    categories: dict[str, bool]
    category_scores: dict[str, float]
    category_applied_input_types: dict[str, list[Literal["text"]]] = Field(
        description="Empty for a category that was not checked. Its score of 0 means nothing."
    )


class ModerationReply(BaseModel):
    id: str
    model: str = Field(description="`grauzone-FILTER-VERSION`")
    results: list[Moderation]


class OpenAIError(BaseModel):
    message: str
    type: str
    param: None = None
    code: str | None


class OpenAIErrorReply(ErrorReply):
    error: OpenAIError

    @classmethod
    def of(cls, status: HTTPStatus, error: HTTPException) -> Self:
        kind = "server_error" if status >= 500 else "invalid_request_error"
        return cls(error=OpenAIError(message=error.detail, type=kind, code=_ERROR_CODES.get(status)))
