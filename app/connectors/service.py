"""Setting a site's connector up. The work itself is done by a running server."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from app.access.schemas import Key
from app.connectors import repository
from app.connectors.catalogue import PLATFORMS, explain, open_platform
from app.connectors.deliveries import repository as deliveries
from app.connectors.failures import PlatformError
from app.connectors.keys import provide_key
from app.connectors.mirrors import repository as mirrors
from app.connectors.platform import PAGE_SIZE, Platform
from app.connectors.repository import Stored
from app.connectors.schemas import Access, Connector, ConnectRequest
from app.db.columns import now
from app.errors import Conflict, Unprocessable
from app.filters.catalogue import Catalogue
from app.sites.scope import Scope
from app.sites.site import Site


async def connect(site: Site, catalogue: Catalogue, admin: Key, request: ConnectRequest) -> Connector:
    """Nothing is stored unless the platform takes the password."""
    async with _checked(request) as platform:
        earlier = await site.read(repository.find)
        if earlier and earlier.url != request.url:
            await _check_same_comments(site, platform)
        holds = await platform.holds_new_comments()
    return await site.write(_store, catalogue, admin, request, holds)


async def check(site: Site) -> Connector:
    async with _checked((await site.read(_connected)).access) as platform:
        holds = await platform.holds_new_comments()
    # This starts the work anew, which may be sitting out a pause after a failure.
    await site.write(_restart, holds_new_comments=holds)
    return await site.read(describe)


def start_history(scope: Scope) -> Connector:
    if _connected(scope).history_page is None:
        repository.change(scope, history_page=1)
    return describe(scope)


def disconnect(scope: Scope) -> Connector:
    repository.change(scope, password=None, history_page=None, failure=None)
    return describe(scope)


def describe(scope: Scope) -> Connector:
    if not (stored := repository.find(scope)):
        return Connector()
    waiting, delivery_failure = deliveries.count(scope)
    known = Connector(platform=stored.platform, url=stored.url, user=stored.user, waiting=waiting)
    if not stored.password:
        return known
    cause = stored.failure or delivery_failure
    running = {
        "connected": True,
        "holds_new_comments": stored.holds_new_comments,
        "advice": None if stored.holds_new_comments else PLATFORMS[stored.platform].how_to_hold,
        "last_success_at": stored.last_success_at,
        "failure": explain(stored.platform, cause) if cause else None,
        "importing": stored.history_page is not None,
        "imported": stored.imported,
    }
    return known.model_copy(update=running)


@asynccontextmanager
async def _checked(access: Access) -> AsyncIterator[Platform]:
    try:
        async with open_platform(access) as platform:
            await platform.held(1)
            yield platform
    except PlatformError as error:
        raise Unprocessable(explain(access.platform, error.cause).detail, cause=error.cause) from None


async def _check_same_comments(site: Site, platform: Platform) -> None:
    """A platform may move, but another one would give the same ids to other comments."""
    written = await site.read(mirrors.latest, PAGE_SIZE)
    there = await platform.read(written.keys())
    if written and not any(comment.created_at == written[comment.id] for comment in there):
        raise Conflict(
            "This site holds the comments of another address, which this one does not have. "
            "Add a site for it with `grauzone sites create`.",
            cause="other comments",
        )


def _connected(scope: Scope) -> Stored:
    if (stored := repository.find(scope)) and stored.password:
        return stored
    raise Conflict("The site is not connected. Connect it with `grauzone connect`, or under Settings.")


def _store(
    scope: Scope, catalogue: Catalogue, admin: Key, request: ConnectRequest, holds: bool | None
) -> Connector:
    provide_key(scope, catalogue, admin, request.platform)
    access = {
        **request.model_dump(include={"platform", "url", "user"}),
        "password": request.password.get_secret_value(),
    }
    if not repository.find(scope):
        repository.create(scope, **access, salt=secrets.token_hex(16), connected_at=now(), imported=0)
    _restart(scope, **access, holds_new_comments=holds)
    return start_history(scope) if request.history else describe(scope)


def _restart(scope: Scope, /, **changes: object) -> None:
    repository.change(scope, **changes, connected_at=now(), failure=None)
    deliveries.replay(scope)
