"""Finding a column by what people call it."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence

TEXT_NAMES = (
    "text", "comment", "commenttext", "commentbody", "body", "content", "message", "tweet",
    "kommentar", "kommentartext", "inhalt", "nachricht", "beitrag",
)  # fmt: skip


def fold(name: str) -> str:
    """One spelling for "Comment_Text", "comment text" and "commentText"."""
    return re.sub(r"[\s_-]", "", unicodedata.normalize("NFKC", name).casefold())


def is_position(chosen: str) -> bool:
    return bool(re.fullmatch(r"[1-9][0-9]{0,4}", chosen))


def matching(header: Sequence[str], chosen: str | None, usual: Collection[str]) -> list[int]:
    """The positions of the columns that the user's choice, or without one a usual name, may mean."""
    if chosen is None:
        return [index for index, name in enumerate(header) if fold(name) in usual]
    return (
        [index for index, name in enumerate(header) if name == chosen]
        or ([int(chosen) - 1] if is_position(chosen) and int(chosen) <= len(header) else [])
        or matching(header, None, [fold(chosen)])
    )


def unused(name: str, taken: Collection[str]) -> str:
    """The name, numbered if a column has it already."""
    candidate, number = name, 1
    while candidate in taken:
        number += 1
        candidate = f"{name}_{number}"
    return candidate


def distinct(header: Iterable[str]) -> list[str]:
    """A key for each column, also for one whose name is missing or repeated."""
    keys: dict[str, None] = {}
    for number, name in enumerate(header, 1):
        keys[unused(name or f"column_{number}", keys)] = None
    return list(keys)
