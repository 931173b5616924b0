from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta

from app.access.roles import Role
from app.access.schemas import Key
from app.db.columns import now
from app.filters.protocol import THRESHOLD
from app.queue.cases.repository import count_waiting
from app.queue.fields import CASE_KINDS
from app.queue.spot_checks.repository import count_spot_checks_waiting
from app.queue.statistics import repository
from app.queue.statistics.repository import STEPS, Bin
from app.queue.statistics.schemas import (
    Agreement,
    Backlog,
    ModeratorTally,
    Statistics,
    Step,
    Tally,
    Thresholds,
    WaitingCases,
)
from app.sites.scope import Scope


def read_whole_backlog(scopes: Sequence[Scope]) -> Backlog:
    parts = [repository.read_backlog(scope, now()) for scope in scopes]
    waits = [part.oldest_wait_seconds for part in parts if part.oldest_wait_seconds is not None]
    return Backlog(
        backlog=sum(part.backlog for part in parts),
        threats=sum(part.threats for part in parts),
        claimed=sum(part.claimed for part in parts),
        oldest_wait_seconds=max(waits, default=None),
        spot_checks=sum(map(count_spot_checks_waiting, scopes)),
        cases=list(_waiting_cases(scopes)),
    )


def _waiting_cases(scopes: Sequence[Scope]) -> Iterator[WaitingCases]:
    counted = [count_waiting(scope) for scope in scopes]
    for kind in CASE_KINDS:
        if own := [site[kind] for site in counted if kind in site]:
            counts, times = zip(*own, strict=True)
            wait = max((now() - min(times)).total_seconds(), 0)
            yield WaitingCases(kind=kind, waiting=sum(counts), oldest_wait_seconds=wait)


def read_statistics(scope: Scope, key: Key, days: int) -> Statistics:
    at = now()
    since = at - timedelta(days=days)
    # Thresholds are counted together, under no name.
    tallies: dict[str | None, dict[str, int]] = defaultdict(lambda: defaultdict(int))
    for actor, automatic, status, count in repository.count_decisions(scope, since):
        tallies[None if automatic else actor][status] += count
    sees_all = scope.policy.moderators_see_counts or key.role.includes(Role.ADMIN)
    moderators = [
        ModeratorTally(name=name, **tally)
        for name, tally in tallies.items()
        if name and (sees_all or name == key.name)
    ]
    return Statistics(
        **dict(read_whole_backlog([scope])),
        automatic=Tally(**tallies[None]),
        moderators=sorted(moderators, key=lambda tally: (-tally.approved - tally.rejected, tally.name)),
        filters=[
            _agreement(name, repository.read_bins(scope, name, since))
            for name in scope.policy.ranking_filters
        ],
    )


def read_thresholds(scope: Scope, filter: str, days: int) -> Thresholds:
    bins = repository.read_bins(scope, filter, now() - timedelta(days=days))
    steps = [_step(step, bins) for step in range(STEPS + 1)]
    return Thresholds(filter=filter, decisions=_total(bins), steps=steps)


def _agreement(filter: str, bins: Sequence[Bin]) -> Agreement:
    wrong = [bin for bin in bins if (bin.half_steps >= 2 * STEPS * THRESHOLD) != bin.rejected]
    return Agreement(
        filter=filter,
        decisions=_total(bins),
        agreement=1 - _total(wrong) / _total(bins) if bins else None,
        flagged_but_approved=_total(bin for bin in wrong if not bin.rejected),
        passed_but_rejected=_total(bin for bin in wrong if bin.rejected),
    )


def _step(step: int, bins: Sequence[Bin]) -> Step:
    below = [bin for bin in bins if bin.half_steps < 2 * step and bin.approvable]
    above = [bin for bin in bins if bin.half_steps > 2 * step]
    return Step(
        threshold=step / STEPS,
        approved=_total(below),
        approved_wrongly=_total(bin for bin in below if bin.rejected),
        rejected=_total(above),
        rejected_wrongly=_total(bin for bin in above if not bin.rejected),
    )


def _total(bins: Iterable[Bin]) -> int:
    return sum(bin.size for bin in bins)
