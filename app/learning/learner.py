"""Retraining a site's filter as its decisions come in, in one replica at a time."""

from collections.abc import Awaitable, Callable, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Row

from app.access.keyring import Keyring
from app.db.columns import now
from app.filters.catalogue import DEFAULT_FILTER
from app.learning import repository
from app.learning.decisions.repository import Progress, count_erasures, count_since, read_progress
from app.learning.decisions.service import read_decided
from app.learning.process import trial_in_process
from app.learning.serving import ActiveVersions
from app.learning.thresholds import keep_promises
from app.learning.training.decided import Decided, has_both_sides
from app.learning.training.verdict import Incumbent, Trial
from app.queue.rescore import rescore
from app.scoring.service import ScoringService
from app.sites.scope import Scope
from app.sites.site import Site

POLL_SECONDS = 30
FEWEST_NEW = 50
GROWTH = 0.1

_LONGEST_PAUSE = timedelta(days=1)
# Also the pause after an attempt that failed.
_LEASE = timedelta(minutes=15)

RunTrial = Callable[[str, Sequence[Decided], Incumbent | None], Awaitable[Trial]]


class Attempt(NamedTuple):
    """What was so when an attempt began. Whatever happens later counts towards the next."""

    leased_until: datetime
    neutral: str
    progress: Progress
    erasures: int


class Learner:
    def __init__(self, scoring: ScoringService, active: ActiveVersions, keyring: Keyring) -> None:
        self._scoring, self._active, self._keyring = scoring, active, keyring
        self.run_trial: RunTrial = trial_in_process

    async def learn_if_due(self, site: Site) -> None:
        neutral = self._scoring.catalogue.folder(DEFAULT_FILTER).version
        if not (site.policy.learning and await site.read(_is_due, neutral)):
            return
        if not (leased_until := await site.write(_take_lease, neutral)):
            return
        attempt = Attempt(
            leased_until, neutral, await site.read(read_progress), await site.read(count_erasures)
        )
        decided, trial = await read_decided(site), None
        if has_both_sides(decided) and not await site.read(_is_as_before, attempt, len(decided)):
            trial = await self.run_trial(site.name, decided, await site.read(_incumbent, attempt))
        rejections = sum(decision.rejected for decision in decided)
        if await site.write(_finish, attempt, len(decided), rejections, trial):
            await self.announce(site)

    async def announce(self, site: Site) -> None:
        """This process takes up the active version and its thresholds at once, the others within seconds."""
        await self._active.refresh()
        await self._keyring.refresh()
        async for _ in rescore(self._scoring, site, renewed=["pending"]):
            pass


def is_training(state: Row[Any] | None) -> bool:
    return bool(state and state.leased_until and state.leased_until > now())


def _is_due(scope: Scope, neutral: str) -> bool:
    state = repository.read_state(scope)
    if is_training(state):
        return False
    if not state or state.neutral != neutral or state.attempted_at < now() - _LONGEST_PAUSE:
        return True
    new = count_since(scope, Progress(state.last_entry, state.last_feedback))
    return bool(new >= max(FEWEST_NEW, GROWTH * state.decisions))


def _take_lease(scope: Scope, neutral: str) -> datetime | None:
    repository.lock_state(scope)
    if not _is_due(scope, neutral):
        return None
    leased_until = now() + _LEASE
    repository.change_state(scope, leased_until=leased_until)
    return leased_until


def _is_as_before(scope: Scope, attempt: Attempt, decisions: int) -> bool:
    """Whether training would only repeat the last attempt."""
    state = repository.read_state(scope)
    if not state or count_since(scope, Progress(state.last_entry, state.last_feedback)):
        return False
    return (state.neutral, state.decisions, state.erasures) == (attempt.neutral, decisions, attempt.erasures)


def _incumbent(scope: Scope, attempt: Attempt) -> Incumbent | None:
    if not (version := repository.active_version(scope)):
        return None
    files, card = repository.read_folder(scope, version)
    may_stay = version.erasures == attempt.erasures
    return Incumbent(version.number, files, card, tuple(version.learned_until), may_stay)


def _finish(scope: Scope, attempt: Attempt, decisions: int, rejections: int, trial: Trial | None) -> bool:
    """Whether a version or its threshold may have changed."""
    state = repository.lock_state(scope)
    # The lease ran out and another replica took it, or an admin has replaced the version to be matched.
    if state.leased_until != attempt.leased_until:
        return False
    counts = {"decisions": decisions, "rejections": rejections, "erasures": attempt.erasures}
    repository.change_state(
        scope,
        leased_until=None,
        attempted_at=now(),
        neutral=attempt.neutral,
        **attempt.progress._asdict(),
        **counts,
    )
    if not trial:
        return False
    if trial.incumbents_evidence is not None:
        repository.replace_newer_evidence(scope, state.active, trial.incumbents_evidence.dump())
    number = repository.insert_version(
        scope,
        trial.files,
        at=now(),
        outcome=trial.outcome,
        figures=trial.figures.model_dump(),
        card=trial.card.model_dump(),
        learned_until=trial.learned_until,
        erasures=attempt.erasures,
        older_evidence=trial.older_evidence.dump(),
        newer_evidence=trial.newer_evidence.dump(),
    )
    active = number if trial.outcome == "took_over" else state.active
    repository.change_state(scope, active=active)
    repository.drop_old_versions(scope, active)
    keep_promises(scope)
    return True
