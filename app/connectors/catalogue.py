"""The platforms that there are connectors for."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from typing import TYPE_CHECKING

from app.connectors.failures import Cause
from app.connectors.platform import Platform
from app.connectors.schemas import Access, Failure, PlatformName
from app.connectors.wordpress import WordPress

if TYPE_CHECKING:
    from app.connectors.remote import Remote

PLATFORMS: dict[PlatformName, type[Platform]] = {"wordpress": WordPress}

_ADVICE = {
    Cause.UNREACHABLE: "Nothing answers at that address. Check it, and that the site is up.",
    Cause.TOO_SLOW: "The site takes too long to answer.",
    Cause.BAD_CERTIFICATE: "The site's certificate is not trusted. Renew it, or name your own authority in "
    "SSL_CERT_FILE.",
    Cause.REDIRECTED: "The site redirects, and the password does not follow. Connect with the address at "
    "which a browser ends up.",
    Cause.SERVER_ERROR: "The site answers with an error. Its own log says why.",
    Cause.KEY_REVOKED: "The connector's key was revoked. Connect again to make a new one.",
    Cause.OWN_ERROR: "Grauzone cannot take the comments in. Its log says why.",
}


def explain(platform: PlatformName, cause: Cause) -> Failure:
    return Failure(cause=cause, detail={**_ADVICE, **PLATFORMS[platform].advice}[cause])


@asynccontextmanager
async def open_platform(access: Access) -> AsyncIterator[Platform]:
    def load() -> "Remote":
        """Late and off the event loop: httpx and its certificates would delay the start, or a request."""
        from app.connectors.remote import Remote

        return Remote(access.url, access.user, access.password.get_secret_value())

    async with aclosing(await asyncio.to_thread(load)) as remote:
        yield PLATFORMS[access.platform](remote)
