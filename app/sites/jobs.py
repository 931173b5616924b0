"""Background work that every site needs."""

import time
from collections.abc import Awaitable, Callable
from contextlib import AbstractAsyncContextManager

from app.db.background import repeating
from app.errors import Unavailable
from app.sites.directory import Directory
from app.sites.site import Site

POLL_SECONDS = 2


def for_each_site(
    directory: Directory, job: Callable[[Site], Awaitable[object]], seconds: float
) -> AbstractAsyncContextManager[None]:
    """Run `job` for one site after another: every `seconds`, and whenever that site's policy has changed."""
    last_runs: dict[str, tuple[int, float]] = {}

    async def run_due() -> None:
        for listed in await directory.open_all():
            revision, at = last_runs.get(listed.name, (None, 0))
            if revision == listed.policy.revision and time.monotonic() - at < seconds:
                continue
            # The sites before it may have taken minutes, in which its policy could change.
            site = await directory.open(listed.name)
            # Noted first, so that a job that keeps failing for one site does not starve the others.
            last_runs[site.name] = site.policy.revision, time.monotonic()
            try:
                await job(site)
            except Unavailable:
                del last_runs[site.name]
                raise

    return repeating(run_due, POLL_SECONDS)
