"""One site's connector at work. Reading and writing take turns, so no reading is older than a write."""

import asyncio
import itertools
from collections.abc import Collection, Sequence

from app.access.schemas import Key
from app.connectors import repository
from app.connectors.deliveries import repository as deliveries
from app.connectors.failures import PlatformError
from app.connectors.mirrors import repository as mirrors
from app.connectors.mirrors.mirror import AT_ONCE, Mirror
from app.connectors.platform import PAGE_SIZE, Platform, RemoteComment
from app.connectors.reconcile import Found, Move, reconcile, settle
from app.connectors.repository import Stored
from app.connectors.submissions import as_edit, as_new, is_too_long, text_digest
from app.db.columns import now
from app.limits import MAX_BATCH_SIZE
from app.queue.changes import DECISIONS
from app.queue.intake.service import submit
from app.queue.sync.history import import_history
from app.scoring.service import ScoringService
from app.sites.scope import Scope
from app.sites.site import Site

# Few, so that little time passes between reading a comment and publishing it.
_DECISIONS_A_STEP = 20
_CALLS_AT_ONCE = 4


class Link:
    """Made anew for each step, under the site's policy and the connector's key as they are then."""

    def __init__(
        self, platform: Platform, scoring: ScoringService, site: Site, key: Key, stored: Stored
    ) -> None:
        self._platform = platform
        self._scoring = scoring
        self._site = site
        self._key = key
        self._stored = stored

    async def look_for_held(self, *, to_the_end: bool) -> int | None:
        """Have what is newly held, or held no more, read soon. Gives the number of pages if it saw all."""
        known = await self._site.read(mirrors.held_ids)
        listed: set[str] = set()
        for page in itertools.count(1):
            ids, more = await self._platform.held(page)
            listed.update(ids)
            if news := set(ids) - known:
                await self._site.write(mirrors.read_soon, news)
            if not more:
                break
            if not (news or to_the_end):
                return None
        left = list(known - listed)
        for start in range(0, len(left), MAX_BATCH_SIZE):
            await self._site.write(mirrors.read_soon, left[start : start + MAX_BATCH_SIZE])
        return page

    async def exchange(self) -> bool:
        """Bring a page of comments into agreement. Tells whether more may be urgent."""
        decided = await self._site.read(deliveries.due_ids, _DECISIONS_A_STEP)
        due = await self._site.read(mirrors.due, PAGE_SIZE - len(decided))
        if not (ids := {*decided, *due}):
            return False
        found: Found = dict.fromkeys(ids) | {each.id: each for each in await self._platform.read(ids)}
        edited = await self._take_texts([comment for comment in found.values() if comment])
        if moves := await self._site.write(self._reconcile, found, edited):
            turns = asyncio.Semaphore(_CALLS_AT_ONCE)
            await asyncio.gather(*(self._move(move, turns) for move in moves))
            await self._site.write(settle, moves)
        return bool(decided) or AT_ONCE in due.values()

    async def bring_in_history(self) -> bool:
        """A page of past comments, if they were asked for. Tells whether more follow."""
        if (page := self._stored.history_page) is None:
            return False
        comments, more = await self._platform.past(page)
        known = await self._site.read(mirrors.load, [comment.id for comment in comments])
        decided = [each for each in comments if each.status in DECISIONS.values() and each.id not in known]
        if decided:
            submissions = [as_new(comment, self._stored.salt) for comment in decided]
            statuses = {comment.id: comment.status for comment in decided}
            await import_history(self._scoring, self._site, submissions, statuses)
        await self._site.write(_finish_history_page, page, decided, more)
        return more

    async def _take_texts(self, comments: Sequence[RemoteComment]) -> list[str]:
        """Submit what is new or has changed. Gives the ids of the latter."""
        ids = [comment.id for comment in comments]
        stored = await self._site.read(mirrors.text_digests, ids)
        discarded = await self._site.read(mirrors.rejected_ids, ids)
        present = [comment for comment in comments if comment.status != "withdrawn"]
        new = [comment for comment in present if comment.id not in stored]
        edited = [
            comment
            for comment in present
            if stored.get(comment.id) not in (None, text_digest(comment))
            # An edit in the trash must not bring a comment back.
            and not (comment.status == "rejected" and comment.id in discarded)
        ]
        parents = await self._platform.read({comment.parent_id for comment in new if comment.parent_id})
        by_id = {parent.id: parent for parent in parents}
        arrivals = [(each, as_new(each, self._stored.salt, by_id.get(each.parent_id or ""))) for each in new]
        arrivals += [(each, as_edit(each)) for each in edited]
        # No threshold approves a text whose end it has not read.
        for cut, key in ((False, self._key), (True, self._key.model_copy(update={"approve_below": None}))):
            if batch := [submission for comment, submission in arrivals if is_too_long(comment) == cut]:
                await submit(self._scoring, self._site, key, batch[::-1])
        return [comment.id for comment in edited]

    def _reconcile(self, scope: Scope, found: Found, edited: Collection[str]) -> list[Move]:
        # A process that stood still for long may have lost the lease, and what it has read is then old.
        if (current := repository.find(scope)) and current.continues(self._stored):
            return reconcile(scope, self._key.name, found, edited)
        return []

    async def _move(self, move: Move, turns: asyncio.Semaphore) -> None:
        decision = move.delivery.decision
        spam = decision.spam or (decision.reason or "").casefold() == "spam"
        async with turns:
            try:
                await self._platform.move(decision.id, decision.status, spam=spam)
            except PlatformError as error:
                move.delivery.failure = error.cause


def _finish_history_page(scope: Scope, page: int, imported: Sequence[RemoteComment], more: bool) -> None:
    at = now()
    mirrored = [Mirror(comment.id, comment.status, comment.created_at or at) for comment in imported]
    for mirror in mirrored:
        mirror.schedule(at)
    mirrors.save(scope, mirrored)
    repository.finish_history_page(scope, page, len(imported), more=more)
