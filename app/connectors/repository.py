"""A site's connector, and which process runs it."""

from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy import Connection, insert, select, update

from app.connectors.failures import Cause
from app.connectors.schemas import Access, PlatformName
from app.connectors.tables import connected, connectors
from app.db.columns import now
from app.sites.scope import Scope


@dataclass(frozen=True)
class Stored:
    site: str
    platform: PlatformName
    url: str
    user: str
    password: str | None = field(repr=False)
    salt: str = field(repr=False)
    connected_at: datetime
    holds_new_comments: bool | None
    history_page: int | None
    """The next page of past comments, while they are being brought in."""
    imported: int
    last_success_at: datetime | None
    failure: Cause | None
    leased_by: str | None
    leased_until: datetime | None

    def continues(self, earlier: "Stored") -> bool:
        """Whether it is still connected in the same way, and run by the same process."""
        same = (self.connected_at, self.leased_by) == (earlier.connected_at, earlier.leased_by)
        return same and self.password is not None

    @property
    def access(self) -> Access:
        return Access.model_validate({name: getattr(self, name) for name in Access.model_fields})


def find(scope: Scope) -> Stored | None:
    row = scope.execute(select(connectors)).mappings().first()
    return Stored(**row) if row else None


def create(scope: Scope, **values: object) -> None:
    scope.execute(insert(connectors), values)


def change(scope: Scope, **values: object) -> None:
    scope.execute(update(connectors).values(values))


def note_outcome(scope: Scope, of: Stored, /, **values: object) -> None:
    """Unless the site was connected anew meanwhile, perhaps with another password."""
    scope.execute(update(connectors).where(connectors.c.connected_at == of.connected_at).values(values))


def finish_history_page(scope: Scope, page: int, imported: int, *, more: bool) -> None:
    progress = {"history_page": page + 1 if more else None, "imported": connectors.c.imported + imported}
    scope.execute(update(connectors).where(connectors.c.history_page == page).values(progress))


def list_on_all_sites(connection: Connection) -> list[Stored]:
    return [Stored(**row) for row in connection.execute(select(connectors)).mappings()]


def lease_on_all_sites(connection: Connection, holder: str, until: datetime) -> list[Stored]:
    """Renew the holder's leases, and take those that are free."""
    free = connectors.c.leased_until.is_(None) | (connectors.c.leased_until <= now())
    taken = update(connectors).where(connected, free | (connectors.c.leased_by == holder))
    rows = connection.execute(taken.values(leased_by=holder, leased_until=until).returning(connectors))
    return [Stored(**row) for row in rows.mappings()]


def release_on_all_sites(connection: Connection, holder: str) -> None:
    held = update(connectors).where(connectors.c.leased_by == holder)
    connection.execute(held.values(leased_by=None, leased_until=None))
