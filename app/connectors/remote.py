"""Calling a platform with its password, which goes to the one address that an admin gave."""

import asyncio
import ssl
from codecs import BOM_UTF8
from collections.abc import Mapping
from http import HTTPStatus
from typing import NamedTuple, TypeVar

import httpx
from pydantic import TypeAdapter, ValidationError

from app.connectors.failures import Cause, PlatformError

Shape = TypeVar("Shape")

_TIMEOUT_SECONDS = 20
# A page of the longest comments, each twice and escaped.
_MAX_REPLY_BYTES = 64 * 2**20
_CAUSES: dict[int, Cause] = {
    HTTPStatus.UNAUTHORIZED: Cause.PASSWORD_REFUSED,
    HTTPStatus.FORBIDDEN: Cause.NOT_PERMITTED,
    HTTPStatus.NOT_FOUND: Cause.NO_API,
}


class Reply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes

    def as_a(self, shape: TypeAdapter[Shape]) -> Shape:
        try:
            return shape.validate_json(self.body.removeprefix(BOM_UTF8))
        except ValidationError:
            raise PlatformError(Cause.NO_API) from None


class Remote:
    """Make it off the event loop, since it loads the certificates."""

    def __init__(self, url: str, user: str, password: str) -> None:
        self._client = httpx.AsyncClient(
            base_url=url,
            auth=(user, password),
            headers={"user-agent": "Grauzone", "cache-control": "no-cache"},
            follow_redirects=False,
            timeout=None,
            # A proxy from the environment would read the password of a plain call to loopback.
            trust_env=url.startswith("https:"),
        )

    async def call(
        self,
        method: str,
        path: str,
        query: Mapping[str, str | int],
        body: Mapping[str, object] | None = None,
        *,
        allow: int | None = None,
    ) -> Reply:
        """Any status but a success and `allow` raises."""
        try:
            async with (
                asyncio.timeout(_TIMEOUT_SECONDS),
                self._client.stream(method, path, params=query, json=body) as reply,
            ):
                if reply.is_success or reply.status_code == allow:
                    return Reply(reply.status_code, reply.headers, await _read(reply))
                cause = Cause.REDIRECTED if reply.is_redirect else _CAUSES.get(reply.status_code)
        except TimeoutError:
            cause = Cause.TOO_SLOW
        except (httpx.HTTPError, UnicodeError) as error:  # The latter is a host that IDNA forbids.
            cause = Cause.BAD_CERTIFICATE if _distrusts_certificate(error) else Cause.UNREACHABLE
        raise PlatformError(cause or Cause.SERVER_ERROR)

    async def aclose(self) -> None:
        await self._client.aclose()


async def _read(reply: httpx.Response) -> bytes:
    body = bytearray()
    async for chunk in reply.aiter_bytes():
        body += chunk
        if len(body) > _MAX_REPLY_BYTES:
            raise PlatformError(Cause.NO_API)
    return bytes(body)


def _distrusts_certificate(error: BaseException | None) -> bool:
    while error and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    return error is not None
