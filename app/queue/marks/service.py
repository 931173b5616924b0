from app.access.schemas import Key
from app.db.columns import now
from app.errors import Unprocessable
from app.queue.marks import repository
from app.queue.marks.schemas import AuthorMark, MarkRequest
from app.sites.scope import Scope
from app.sites.site import Site


def mark_author(scope: Scope, key: Key, request: MarkRequest) -> AuthorMark:
    mark = AuthorMark(**dict(request), by=key.name, at=now())
    if mark.until and mark.until <= mark.at:
        raise Unprocessable("`until` lies in the past. To end a mark now, remove it.")
    repository.remove_mark(scope, mark.author)
    repository.insert_mark(scope, mark)
    return mark


async def forget_ended_marks(site: Site) -> None:
    await site.write(repository.remove_ended)
