from pydantic import ConfigDict, Field, JsonValue

from app.limits import MAX_BATCH_SIZE, FilterName, RequestModel, TextOrEmpty
from app.queue.fields import CommentId, NameOrEmpty, Time

_EXAMPLE: dict[str, JsonValue] = {
    "id": "c-1001",
    "text": "Wer so etwas schreibt, ist ein Idiot.",
    "author": "leser-17",
    "thread": "haushalt-2027",
}


class Submission(RequestModel):
    model_config = ConfigDict(json_schema_extra={"examples": [_EXAMPLE]})

    id: CommentId = Field(description="The platform's id. The same id with a new text is an edit.")
    text: TextOrEmpty
    filter: FilterName | None = Field(None, description="Gives the reply's score, and that for thresholds.")
    author: NameOrEmpty | None = None
    thread: NameOrEmpty | None = None
    url: NameOrEmpty | None = None
    parent_text: TextOrEmpty | None = Field(None, description="Shown to moderators, never scored.")
    created_at: Time | None = Field(None, description="A time without a zone is in UTC.")
    edited_at: Time | None = Field(None, description="Lets a late retry be told from a new edit.")


class Submissions(RequestModel):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"comments": [_EXAMPLE, {"id": "c-1002", "text": "Guter Artikel!"}]}]}
    )

    comments: list[Submission] = Field(max_length=MAX_BATCH_SIZE)
