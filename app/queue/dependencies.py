from typing import Annotated

from fastapi import Path, Query
from starlette.convertors import PathConvertor, register_url_convertor

from app.queue.fields import CommentId


class _AnyCharacters(PathConvertor):
    """Starlette's own `path` stops at a line break."""

    regex = r"[\s\S]+"


register_url_convertor("any", _AnyCharacters())

# A slash in an id arrives decoded. So that no id can pass for another route, GET and DELETE have no routes
# below this one, and every POST below it ends in a fixed word.
COMMENT_PATH = "/comments/{id:any}"
IdInPath = Annotated[CommentId, Path(description="The platform's id, percent-encoded.", examples=["c-1001"])]
IdInQuery = Annotated[CommentId, Query(description="The platform's id.", examples=["c-1001"])]
Days = Annotated[int, Query(ge=1, le=3_650, description="How far back decisions count.")]
