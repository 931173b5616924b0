"""The part of a site's policy that says which signals hold a comment and which reject it."""

from functools import cached_property
from typing import Annotated, Self

from pydantic import AfterValidator, ConfigDict, Field, StringConstraints

from app.limits import RequestModel, Storable, WithoutRepeats
from app.signals.links import plain_domain
from app.signals.signal import Setting
from app.signals.word_lists import Matcher, checked_entry

MAX_ENTRIES = 20_000
MAX_LISTS = 20
MAX_COUNT = 100

_Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200), Storable]
_ListName = Annotated[str, StringConstraints(pattern=r"^\w([\w -]{0,48}\w)?$")]


class _Frozen(RequestModel):
    model_config = ConfigDict(frozen=True)


class WordList(_Frozen):
    action: Setting = "hold"
    entries: Annotated[
        tuple[Annotated[_Line, AfterValidator(checked_entry)], ...],
        Field(max_length=MAX_ENTRIES),
        WithoutRepeats,
    ] = Field((), description="Words or phrases. A `*` at either end stands for the rest of a word.")

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self.entries)


class Rules(_Frozen):
    link: Setting = "hold"
    allowed_domains: Annotated[
        tuple[Annotated[_Line, AfterValidator(plain_domain)], ...], Field(max_length=1_000), WithoutRepeats
    ] = Field((), description="Links to these and their subdomains raise no signal.")
    personal_data: Setting = "hold"
    repeat: Setting = "hold"
    repeat_copies: int = Field(3, ge=2, le=MAX_COUNT, description="So many in a day are a repeat.")
    flood: Setting = "hold"
    flood_comments: int = Field(
        10, ge=1, le=MAX_COUNT, description="More than these by one author in ten minutes are a flood."
    )
    word_lists: dict[_ListName, WordList] = Field({}, max_length=MAX_LISTS)
    watched: Setting = "hold"
    banned: Setting = "reject"
    often_rejected: Setting = "hold"

    def without_rejections(self) -> Self:
        """The same rules, which hold whatever they would reject."""
        settings = {name: "hold" for name, setting in self if setting == "reject"}
        lists = {
            name: listed.model_copy(update={"action": "hold"}) if listed.action == "reject" else listed
            for name, listed in self.word_lists.items()
        }
        return self.model_copy(update={**settings, "word_lists": lists})
