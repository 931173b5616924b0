from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import timedelta

from sqlalchemy import Connection

from app.db.columns import now
from app.filters.protocol import THRESHOLD
from app.queue.statistics import repository
from app.queue.statistics.repository import STEPS, Bin
from app.queue.statistics.schemas import Agreement, ModeratorTally, Statistics, Step, Tally, Thresholds


def read_statistics(connection: Connection, filters: Sequence[str], days: int) -> Statistics:
    at = now()
    since = at - timedelta(days=days)
    # Thresholds are counted together, under no name.
    tallies: dict[str | None, dict[str, int]] = defaultdict(lambda: defaultdict(int))
    for actor, automatic, status, count in repository.count_decisions(connection, since):
        tallies[None if automatic else actor][status] += count
    moderators = [ModeratorTally(name=name, **tally) for name, tally in tallies.items() if name]
    return Statistics(
        **dict(repository.read_backlog(connection, at)),
        automatic=Tally(**tallies[None]),
        moderators=sorted(moderators, key=lambda tally: (-tally.approved - tally.rejected, tally.name)),
        filters=[_agreement(name, repository.read_bins(connection, name, since)) for name in filters],
    )


def read_thresholds(connection: Connection, filter: str, days: int) -> Thresholds:
    bins = repository.read_bins(connection, filter, now() - timedelta(days=days))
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
