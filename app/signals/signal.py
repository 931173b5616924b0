"""A signal, and what a site wants done about it."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

SignalName = Literal["link", "personal_data", "words", "repeat", "flood", "author"]
Consequence = Literal["hold", "reject"]
Setting = Literal["off", Consequence]


class Finding(NamedTuple):
    """A stretch of a text and what it is: a link's host, a kind of personal data or a listed word."""

    start: int
    end: int
    what: str


@dataclass(frozen=True, slots=True)
class Signal:
    name: SignalName
    action: Annotated[Consequence, Field(description="What the site's rules said when it was raised.")]
    start: Annotated[int | None, Field(description="In code points. Null unless it has a span.")] = None
    end: int | None = None
    facts: Annotated[dict[str, str | int], Field(description="What raised it.")] = field(default_factory=dict)
