"""Which of a moderator's sites an id belongs to. Each site has ids of its own."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Annotated

from fastapi import Depends, Request

from app.errors import Unprocessable
from app.queue.comments.repository import known_ids
from app.sites.dependencies import SpanDep
from app.sites.scope import Scope
from app.sites.site import Site, Span


async def site_of(span: Span, comment_id: str) -> Site:
    if len(span.sites) == 1:
        return span.sites[0]
    name = (await span.read(locate, [comment_id]))[comment_id]
    return next(site for site in span.sites if site.name == name)


def locate(scopes: Sequence[Scope], ids: Collection[str]) -> dict[str, str]:
    """Each id's site. One that no site has goes to the first, which then misses it as usual."""
    found = defaultdict(list)
    if len(scopes) > 1 and ids:
        for scope in scopes:
            for id in known_ids(scope, ids):
                found[id].append(scope.site)
    for id, sites in found.items():
        if len(sites) > 1:
            raise Unprocessable(
                f"Several sites have a comment {id!r}. Name one as `site`: {', '.join(sites)}.", sites=sites
            )
    return {id: found[id][0] if id in found else scopes[0].site for id in ids}


async def _site_of_comment(request: Request, span: SpanDep) -> Site:
    comment_id = request.path_params.get("id") or request.query_params.get("id", "")
    return await site_of(span, comment_id)


# For a route with an `IdInPath` or `IdInQuery`, which needs `site` only where the id is ambiguous.
SiteOfComment = Annotated[Site, Depends(_site_of_comment)]
