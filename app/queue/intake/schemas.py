from datetime import datetime

from pydantic import ConfigDict, Field, JsonValue

from app.limits import MAX_BATCH_SIZE, FilterName, RequestModel, TextOrEmpty
from app.queue.fields import CommentId, CommentIdOrEmpty, NameOrEmpty, Time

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
    parent_id: CommentIdOrEmpty | None = Field(None, description="The id of the comment that this answers.")
    parent_text: TextOrEmpty | None = Field(None, description="Shown for a parent that is not stored.")
    created_at: Time | None = Field(None, description="A time without a zone is in UTC.")
    edited_at: Time | None = Field(None, description="Lets a late retry be told from a new edit.")

    @property
    def written_at(self) -> datetime | None:
        return self.edited_at or self.created_at


class Submissions(RequestModel):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"comments": [_EXAMPLE, {"id": "c-1002", "text": "Guter Artikel!"}]}]}
    )

    comments: list[Submission] = Field(max_length=MAX_BATCH_SIZE)
