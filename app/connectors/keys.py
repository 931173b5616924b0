"""A connector acts under a client key named after its platform, which carries its filter and thresholds."""

from app.access.repository import list_keys
from app.access.roles import Role
from app.access.schemas import Key, KeyRequest
from app.access.service import create_key
from app.filters.catalogue import Catalogue
from app.sites.scope import Scope


def find_key(scope: Scope, name: str) -> Key | None:
    wanted = (name, Role.CLIENT, (scope.site,), None)
    keys = list_keys(scope.connection)
    return next((key for key in keys if (key.name, key.role, key.sites, key.revoked_at) == wanted), None)


def provide_key(scope: Scope, catalogue: Catalogue, admin: Key, name: str) -> None:
    """Nobody is given its secret."""
    if not find_key(scope, name):
        request = KeyRequest(name=name, role=Role.CLIENT, sites=[scope.site])
        create_key(scope.connection, catalogue, admin, request)
