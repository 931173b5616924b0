"""WordPress, through its REST API."""

import html
import secrets
from collections.abc import Collection, Mapping, Sequence
from http import HTTPStatus
from typing import TYPE_CHECKING, Annotated, ClassVar

from pydantic import (
    AliasPath,
    BaseModel,
    Field,
    TypeAdapter,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from app.connectors.failures import Cause, PlatformError
from app.connectors.platform import PAGE_SIZE, RemoteComment
from app.queue.fields import Status, Time

if TYPE_CHECKING:
    from app.connectors.remote import Remote, Reply

# Keeps WordPress's numbers apart from the ids of a site's other comments.
_PREFIX = "wp-"
# Any other status, such as that of a comment under a trashed post, counts as withdrawn.
_STATUSES: dict[str, Status] = {
    "hold": "pending",
    "approved": "approved",
    "trash": "rejected",
    "spam": "rejected",
}
_NO_TRASH = HTTPStatus.NOT_IMPLEMENTED
_TEST_POST = {
    "title": "Grauzone: test of the discussion settings",
    "status": "private",
    "comment_status": "open",
}
_TEST_READER = {"author_name": "Grauzone", "author_email": "test@grauzone.invalid"}


def _time_or_none(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    """Imported comments often have the year 0."""
    try:
        return validate(value)
    except ValidationError:
        return None


class _Item(BaseModel):
    id: int


class _Comment(_Item):
    status: str
    text: str = Field(validation_alias=AliasPath("content", "raw"))
    author: int
    author_name: str
    author_email: str
    post: int
    link: str
    parent: int
    date_gmt: Annotated[Time | None, WrapValidator(_time_or_none)]

    def translated(self) -> RemoteComment:
        return RemoteComment(
            id=f"{_PREFIX}{self.id}",
            status=_STATUSES.get(self.status, "withdrawn"),
            spam=self.status == "spam",
            text=self.text,
            author_name=html.unescape(self.author_name),
            author_identity=f"user {self.author}" if self.author else f"guest {self.author_email.lower()}",
            thread=str(self.post),
            url=self.link,
            parent_id=f"{_PREFIX}{self.parent}" if self.parent else None,
            created_at=self.date_gmt,
        )


_FIELDS = "id,status,content,author,author_name,author_email,post,link,parent,date_gmt"
_ITEM, _ITEMS = TypeAdapter(_Item), TypeAdapter(list[_Item])
_COMMENT, _COMMENTS = TypeAdapter(_Comment), TypeAdapter(list[_Comment])


class WordPress:
    advice: ClassVar[Mapping[Cause, str]] = {
        Cause.NO_API: "No WordPress REST API answers there. Give the address under Settings > General, and "
        "check that no plugin turns the API off.",
        Cause.PASSWORD_REFUSED: "WordPress refuses the user or the password. Make an application password "
        "under Users > Profile and connect again; the password for signing in does not work. If a new one "
        "fails too, the web server may be dropping the Authorization header.",
        Cause.NOT_PERMITTED: "WordPress does not let this user moderate comments. Give the user the role "
        "Editor, and check that no firewall blocks the REST API.",
    }
    how_to_hold: ClassVar[str] = (
        'In WordPress, under Settings > Discussion, tick "Comment must be manually approved".'
    )

    def __init__(self, remote: "Remote") -> None:
        self._remote = remote

    async def held(self, page: int) -> tuple[Sequence[str], bool]:
        reply = await self._list(status="hold", page=page, _fields="id")
        return [f"{_PREFIX}{item.id}" for item in reply.as_a(_ITEMS)], _has_more(reply)

    async def past(self, page: int) -> tuple[Sequence[RemoteComment], bool]:
        reply = await self._list(status="any", page=page, _fields=_FIELDS)
        return [comment.translated() for comment in reply.as_a(_COMMENTS)], _has_more(reply)

    async def read(self, ids: Collection[str]) -> Sequence[RemoteComment]:
        if not ids:
            return []
        numbers = ",".join(id.removeprefix(_PREFIX) for id in ids)
        reply = await self._list(status="any", include=numbers, _fields=_FIELDS)
        return [comment.translated() for comment in reply.as_a(_COMMENTS)]

    async def move(self, id: str, status: Status, *, spam: bool) -> None:
        route = f"comments/{id.removeprefix(_PREFIX)}"
        if status == "rejected" and not spam:
            # The status `trash` would delete for good where the trash is off. This call refuses then.
            reply = await self._post(route, allow=_NO_TRASH, _method="DELETE", _fields="id")
            if reply.status != _NO_TRASH:
                reply.as_a(_ITEM)
                return
        word = {"approved": "approved", "pending": "hold", "rejected": "spam"}[status]
        (await self._post(route, {"status": word}, _fields="id")).as_a(_ITEM)

    async def holds_new_comments(self) -> bool | None:
        """The API does not show that setting, so this tries it out under a private post.

        It takes two comments, since by default WordPress holds only a reader's first.
        """
        try:
            post = (await self._post("posts", _TEST_POST)).as_a(_ITEM).id
            try:
                comment = _TEST_READER | {"post": post}
                await self._post("comments", comment | {"content": "First.", "status": "approved"})
                second = (await self._post("comments", comment | {"content": "Second."})).as_a(_COMMENT)
            finally:
                await self._post(f"posts/{post}", _method="DELETE", force=1)
        except PlatformError:
            return None
        return {"hold": True, "approved": False}.get(second.status)

    async def _list(self, **query: str | int) -> "Reply":
        usual: dict[str, str | int] = {
            "context": "edit",
            "orderby": "id",
            "order": "desc",
            "per_page": PAGE_SIZE,
        }
        # Some hosts cache the API whatever the headers say, and an old reply would pass for a change.
        fresh = {"_": secrets.token_hex(4)}
        return await self._remote.call("GET", "index.php", _routed("comments", usual | query | fresh))

    async def _post(
        self,
        route: str,
        body: Mapping[str, object] | None = None,
        allow: int | None = None,
        **query: str | int,
    ) -> "Reply":
        return await self._remote.call("POST", "index.php", _routed(route, query), body, allow=allow)


def _routed(route: str, query: Mapping[str, str | int]) -> dict[str, str | int]:
    """Unlike /wp-json, this form works under every setting of permalinks."""
    return {"rest_route": f"/wp/v2/{route}", **query}


def _has_more(reply: "Reply") -> bool:
    return 'rel="next"' in reply.headers.get("link", "")
