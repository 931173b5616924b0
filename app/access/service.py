import hashlib
import secrets
from collections.abc import Iterable

from sqlalchemy import Connection

from app.access import repository
from app.access.roles import Role
from app.access.schemas import Key, KeyOptions, KeyRequest, NewKey, NoKey, UnknownSiteError
from app.db.columns import now
from app.errors import Conflict, Forbidden, NotFound, Unprocessable
from app.filters.catalogue import Catalogue, site_of

CONFIGURED_ADMIN = Key(name="GRAUZONE_ADMIN_KEY", role=Role.ADMIN)
COMMAND_LINE = Key(name="command line", role=Role.ADMIN)
ANONYMOUS = NoKey(name="anonymous", role=Role.CLIENT)
RETENTION = "retention"
_RESERVED_NAMES = (CONFIGURED_ADMIN.name, COMMAND_LINE.name, ANONYMOUS.name, RETENTION)


def digest_secret(secret: str) -> str:
    """A fast hash is enough: a secret is 256 random bits, not a password."""
    return hashlib.sha256(secret.encode()).hexdigest()


def list_keys(connection: Connection, admin: Key) -> list[Key]:
    """Those that belong to one of the admin's sites, without their other sites."""
    shown = (_as_seen_by(admin, key) for key in repository.list_keys(connection))
    return [key for key in shown if key]


def create_key(connection: Connection, catalogue: Catalogue, admin: Key, request: KeyRequest) -> NewKey:
    _check_options(catalogue, request)
    if not (request.sites or (admin.runs_installation and request.role is Role.ADMIN)):
        if len(admin.sites) > 1:
            detail = f"Give `sites`, from: {', '.join(admin.sites)}."
            raise Unprocessable(detail, sites=admin.sites, cause="no_site", field="sites")
        request = request.model_copy(update={"sites": list(admin.choose_sites(None))})
    _check_place(connection, admin, Key(**request.model_dump()), repository.lock_keys(connection))
    _check_learned_filter(request)
    secret = f"gz_{secrets.token_urlsafe(32)}"
    stored = {"digest": digest_secret(secret), "hint": secret[:7], "created_at": now()}
    key = repository.insert_key(connection, request.model_dump() | stored)
    return NewKey(**key.model_dump(), secret=secret)


def change_key(
    connection: Connection, catalogue: Catalogue, admin: Key, key_id: int, changes: KeyOptions
) -> Key:
    """Only what `changes` names is changed; null turns an option off."""
    keys = repository.lock_keys(connection)
    key = _find_own(admin, key_id, keys)
    options = key.model_dump(include=set(KeyOptions.model_fields)) | changes.model_dump(exclude_unset=True)
    _check_options(catalogue, KeyOptions(**options))
    if "sites" in changes.model_fields_set:
        if not (changes.sites or (admin.runs_installation and key.role is Role.ADMIN)):
            raise Unprocessable(
                "The key needs at least one site. To stop it, revoke it.", cause="no_site", field="sites"
            )
        _check_place(connection, admin, Key(**key.model_dump() | options), keys)
    _check_learned_filter(KeyOptions(**options))
    return repository.update_key(connection, key, options)


def revoke_key(connection: Connection, admin: Key, key_id: int) -> Key:
    key = _find_own(admin, key_id, repository.lock_keys(connection))
    return repository.update_key(connection, key, {"revoked_at": key.revoked_at or now()})


def _as_seen_by(admin: Key, key: Key) -> Key | None:
    if admin.runs_installation:
        return key
    shared = tuple(filter(admin.reaches, key.sites))
    return key.model_copy(update={"sites": shared}) if shared else None


def _find_own(admin: Key, key_id: int, keys: Iterable[Key]) -> Key:
    key = next((key for key in keys if key.id == key_id), None)
    if not (key and (seen := _as_seen_by(admin, key))):
        raise NotFound(f"There is no key {key_id}. The list of keys shows their ids.")
    if seen != key:
        raise Forbidden(
            "Only the admin who gave this key its sites, or one with as many, can change it.",
            cause="shared_key",
        )
    return key


def _check_place(connection: Connection, admin: Key, key: Key, keys: Iterable[Key]) -> None:
    """Claims and the log know a person by the key's name, so on each site it stands for one key at a time."""
    existing = repository.site_names(connection)
    for site in key.sites:
        if not (admin.reaches(site) and site in existing):
            raise UnknownSiteError(site)
    if key.role is Role.CLIENT and len(key.sites) > 1:
        raise Unprocessable(
            "A client key belongs to one site. Make one for each.", cause="one_site", field="sites"
        )
    namesakes = (other for other in keys if other.name == key.name and other.id != key.id)
    rivals = (other for other in namesakes if key.runs_installation or any(map(other.reaches, key.sites)))
    if key.name in _RESERVED_NAMES or any(not rival.revoked_at for rival in rivals):
        raise Conflict(
            f"The name {key.name!r} is taken. Choose another, or revoke that key first.",
            cause="name_taken",
            field="name",
        )


def _check_learned_filter(options: KeyOptions) -> None:
    if options.filter and (site := site_of(options.filter)) and options.sites != [site]:
        raise Unprocessable(
            f"Only a key of the site {site!r} alone can have {options.filter!r} as its filter.",
            cause="other_site",
            field="filter",
        )


def _check_options(catalogue: Catalogue, options: KeyOptions) -> None:
    if options.filter and not site_of(options.filter):
        catalogue.folder(options.filter)
    if options.reject_above is not None and (options.approve_below or 0) > options.reject_above:
        raise Unprocessable(
            "approve_below must not be greater than reject_above.",
            cause="thresholds_cross",
            field="approve_below",
        )
