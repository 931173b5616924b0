import asyncio
from collections.abc import Collection, Mapping

from app.queue.parents import repository
from app.queue.parents.likeness import Originals
from app.sites.site import Site

_STEP = 2_000


async def blank_partial_copies(site: Site, numbers: Collection[int]) -> None:
    """No index finds part of a text, so this reads all of the site's copies, in short transactions."""
    if not (texts := await site.read(repository.texts_of, numbers)):
        return
    originals = await asyncio.to_thread(Originals, texts)
    last = 0
    while copies := await site.read(repository.copies_after, last, _STEP):
        last = max(copies)
        if found := await asyncio.to_thread(_find, originals, copies):
            await site.write(repository.blank_copies, found)


def _find(originals: Originals, copies: Mapping[int, str]) -> list[int]:
    return [number for number, copy in copies.items() if originals.are_copied_in(copy)]
