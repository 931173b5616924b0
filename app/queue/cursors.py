"""Where a page ended, in a form that callers hand back without reading it."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Annotated, Generic, TypeVar

from pydantic import Field, TypeAdapter

from app.db.columns import MAX_NUMBER
from app.errors import Unprocessable

Place = TypeVar("Place")
RowNumber = Annotated[int, Field(ge=0, le=MAX_NUMBER)]


class Cursors(Generic[Place]):
    def __init__(self, shape: TypeAdapter[Place]) -> None:
        self._shape = shape

    def write(self, place: Place) -> str:
        return urlsafe_b64encode(self._shape.dump_json(place)).decode().rstrip("=")

    def read(self, cursor: str | None) -> Place | None:
        try:
            return self._shape.validate_json(urlsafe_b64decode(f"{cursor}==")) if cursor else None
        except ValueError as error:
            raise foreign_cursor() from error


def foreign_cursor() -> Unprocessable:
    return Unprocessable("The cursor is not from this listing. Pass its last `next_cursor`, or none.")


NUMBER_CURSORS: Cursors[int] = Cursors(TypeAdapter(RowNumber))
