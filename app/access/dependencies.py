"""What a route asks of its caller. Each alias also declares that in the OpenAPI document."""

from typing import Annotated, Literal

from fastapi import Depends, Query, Request, Security
from fastapi.openapi.models import APIKey, HTTPBearer
from fastapi.security.base import SecurityBase

from app.access.keyring import Keyring
from app.access.roles import Role
from app.access.schemas import Key, SiteName
from app.access.service import ANONYMOUS
from app.errors import Forbidden, Unauthorized
from app.filters.catalogue import Catalogue
from app.http.locality import asks_localhost_directly, comes_from_loopback

PUBLIC: dict[str, object] = {"security": [{}]}
"""The `openapi_extra` of a route that anyone may call."""


class Guard(SecurityBase):
    """Admits a key of at least `role`. With no role it admits whoever may score."""

    def __init__(self, role: Role | None, *, reads_query: bool = False) -> None:
        self._role = role
        self._reads_query = reads_query
        self.scheme_name = "queryKey" if reads_query else "key"
        self.model = APIKey.model_validate({"in": "query", "name": "key"}) if reads_query else HTTPBearer()

    async def __call__(self, request: Request) -> Key:
        key = await self._admit(request)
        request.app.state.rate_limits.admit(key.name, key.id)
        request.state.key = key
        return key

    async def _admit(self, request: Request) -> Key:
        secret = self._secret(request)
        if not secret:
            if self._role is None and _may_score_without_key(request):
                return ANONYMOUS
            where = "`?key=KEY`" if self._reads_query else "the header `Authorization: Bearer KEY`"
            raise Unauthorized(f"Send a key as {where}. An admin makes one with `grauzone keys create`.")
        keyring: Keyring = request.app.state.keyring
        key = await keyring.identify(secret)
        if self._role and not key.role.includes(self._role):
            raise Forbidden(f"This takes the role {self._role}, and the key has the role {key.role}.")
        return key

    def _secret(self, request: Request) -> str:
        if self._reads_query and (
            secret := request.query_params.get("key") or request.headers.get("x-goog-api-key")
        ):
            return secret
        scheme, _, secret = request.headers.get("authorization", "").partition(" ")
        return secret.strip() if scheme.lower() == "bearer" else ""


def admitted_key(request: Request) -> Key:
    """For a dependency that follows a guard."""
    key: Key = request.state.key
    return key


def _may_score_without_key(request: Request) -> bool:
    opened: bool | Literal["localhost"] = request.app.state.settings.open_scoring
    if opened is True:
        return True
    return (opened == "localhost" or comes_from_loopback(request)) and asks_localhost_directly(request)


Caller = Annotated[Key, Security(Guard(None), scopes=["scoring"])]
Client = Annotated[Key, Security(Guard(Role.CLIENT), scopes=[Role.CLIENT.value])]
Moderator = Annotated[Key, Security(Guard(Role.MODERATOR), scopes=[Role.MODERATOR.value])]
Admin = Annotated[Key, Security(Guard(Role.ADMIN), scopes=[Role.ADMIN.value])]

# Perspective's clients send a key in the address, or in Google's header. No other route takes one there.
QueryCaller = Annotated[Key, Security(Guard(None, reads_query=True), scopes=["scoring"])]
QueryClient = Annotated[Key, Security(Guard(Role.CLIENT, reads_query=True), scopes=[Role.CLIENT.value])]

SiteInQuery = Annotated[
    SiteName | None,
    Query(description="Needed only where the key has several sites, or runs the whole installation."),
]


async def _admin_of_site(key: Admin, site: SiteInQuery = None) -> Key:
    return key.model_copy(update={"sites": key.choose_sites(site)}) if site else key


# With `site`, an admin acts as the admin of that site alone.
KeysAdmin = Annotated[Key, Depends(_admin_of_site)]


async def get_catalogue(request: Request) -> Catalogue:
    catalogue: Catalogue = request.app.state.catalogue
    return catalogue


CatalogueDep = Annotated[Catalogue, Depends(get_catalogue)]
