import hashlib
import secrets

from sqlalchemy import Connection

from app.access import repository
from app.access.roles import Role
from app.access.schemas import Key, KeyOptions, KeyRequest, NewKey
from app.db.columns import now
from app.errors import Conflict, NotFound, Unprocessable
from app.filters.catalogue import Catalogue

CONFIGURED_ADMIN = Key(name="GRAUZONE_ADMIN_KEY", role=Role.ADMIN)
COMMAND_LINE = Key(name="command line", role=Role.ADMIN)
ANONYMOUS = Key(name="anonymous", role=Role.CLIENT)
RETENTION = "retention"
_RESERVED_NAMES = (CONFIGURED_ADMIN.name, COMMAND_LINE.name, ANONYMOUS.name, RETENTION)


def digest_secret(secret: str) -> str:
    """A fast hash is enough: a secret is 256 random bits, not a password."""
    return hashlib.sha256(secret.encode()).hexdigest()


def create_key(connection: Connection, catalogue: Catalogue, request: KeyRequest) -> NewKey:
    _check_options(catalogue, request)
    if request.name in _RESERVED_NAMES or repository.find_by_name(connection, request.name):
        raise Conflict(f"The name {request.name!r} is taken. Choose another, or revoke that key first.")
    secret = f"gz_{secrets.token_urlsafe(32)}"
    stored = {"digest": digest_secret(secret), "hint": secret[:7], "created_at": now()}
    key = repository.insert_key(connection, request.model_dump() | stored)
    return NewKey(**key.model_dump(), secret=secret)


def change_key(connection: Connection, catalogue: Catalogue, key_id: int, changes: KeyOptions) -> Key:
    """Only what `changes` names is changed; null turns an option off."""
    key = _lock(connection, key_id)
    options = key.model_dump(include=set(KeyOptions.model_fields)) | changes.model_dump(exclude_unset=True)
    _check_options(catalogue, KeyOptions(**options))
    return repository.update_key(connection, key, options)


def revoke_key(connection: Connection, key_id: int) -> Key:
    key = _lock(connection, key_id)
    return repository.update_key(connection, key, {"revoked_at": key.revoked_at or now()})


def _lock(connection: Connection, key_id: int) -> Key:
    if key := repository.lock_key(connection, key_id):
        return key
    raise NotFound(f"There is no key {key_id}. The list of keys shows their ids.")


def _check_options(catalogue: Catalogue, options: KeyOptions) -> None:
    if options.filter:
        catalogue.folder(options.filter)
    if options.reject_above is not None and (options.approve_below or 0) > options.reject_above:
        raise Unprocessable("approve_below must not be greater than reject_above.")
