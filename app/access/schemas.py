from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from app.access.roles import DEFAULT_SITE, Role
from app.errors import NotFound, Unprocessable
from app.filters.catalogue import DEFAULT_FILTER, UnknownFilterError, learned_name, shipped_names, site_of
from app.limits import MAX_BATCH_SIZE, FilterName, RequestModel, Storable

KeyName = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100), Storable]
SiteName = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9._-]{0,62}$")]
SiteNames = Annotated[
    list[SiteName], Field(max_length=MAX_BATCH_SIZE), AfterValidator(lambda names: sorted(set(names)))
]
Threshold = Annotated[float, Field(ge=0, le=1)]


class UnknownSiteError(NotFound):
    """The same for another's site as for none, so that no key learns which sites there are."""

    def __init__(self, name: str) -> None:
        super().__init__(f"There is no site {name!r} for this key. `GET /sites` lists those that there are.")
        self.name = name


class Key(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: int | None = Field(None, description="Null for the key in GRAUZONE_ADMIN_KEY, which is not stored.")
    name: str = Field(description="Stands for the key's holder in claims, the log and the statistics.")
    role: Role
    sites: tuple[str, ...] = Field((), description="None for an admin of the whole installation.")
    filter: str | None = None
    approve_below: float | None = None
    reject_above: float | None = None
    hint: str | None = Field(None, description="How the secret begins.")
    created_at: datetime | None = None
    revoked_at: datetime | None = None

    def choose_filter(self, requested: str | None) -> str:
        name = requested or self.filter or DEFAULT_FILTER
        if (site := site_of(name)) and not self.reaches(site):
            raise UnknownFilterError(name, [*shipped_names(), *map(learned_name, self.sites)])
        return name

    def visible_filters(self, names: list[str]) -> list[str]:
        return [name for name in names if not (site := site_of(name)) or self.reaches(site)]

    @property
    def runs_installation(self) -> bool:
        return self.role is Role.ADMIN and not self.sites

    def reaches(self, site: str) -> bool:
        return self.runs_installation or site in self.sites

    def works_on(self, site: str) -> bool:
        return self.reaches(site) and not self.revoked_at

    def choose_sites(self, requested: str | None) -> tuple[str, ...]:
        if requested is None and self.sites:
            return self.sites
        if not self.reaches(site := requested or DEFAULT_SITE):
            raise UnknownSiteError(site)
        return (site,)


class NoKey(Key):
    """A site's own filter tells of its decisions, so a caller without a key does not even learn its name."""

    def choose_filter(self, requested: str | None) -> str:
        if (name := super().choose_filter(requested)) in (shipped := shipped_names()):
            return name
        detail = f"There is no filter {name!r}. Choose one of: {', '.join(shipped)}; or send a key for more."
        raise Unprocessable(detail, filters=shipped)

    def visible_filters(self, names: list[str]) -> list[str]:
        return [name for name in names if name in shipped_names()]


class NewKey(Key):
    secret: str = Field(description="Shown this once; only its digest is stored.")


class KeyList(BaseModel):
    keys: list[Key]


class KeyOptions(RequestModel):
    model_config = ConfigDict(json_schema_extra={"examples": [{"reject_above": 0.98}]})

    filter: FilterName | None = Field(None, description="Used where a request names none.")
    approve_below: Threshold | None = Field(None, description="Approve this key's comments below a score.")
    reject_above: Threshold | None = Field(None, description="Reject this key's comments above a score.")
    sites: SiteNames = Field(
        [],
        description="One for a client. A new key without any belongs to its maker's site, which for an admin "
        "of the whole installation is `default`; an admin made by such a one runs the installation too.",
    )


class KeyRequest(KeyOptions):
    model_config = ConfigDict(json_schema_extra={"examples": [{"name": "forum", "role": "client"}]})

    name: KeyName
    role: Role
