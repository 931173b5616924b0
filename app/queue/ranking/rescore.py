"""Ranking comments again after the filters have changed, in short transactions beside a running server."""

from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from typing import Any

from sqlalchemy import Connection, Row

from app.filters.catalogue import DEFAULT_FILTER
from app.queue.comments.repository import lock, numbers_after, save
from app.queue.fields import Status
from app.queue.queue import Queue
from app.queue.ranking import repository
from app.queue.ranking.assessment import ASSESSED_COLUMNS, Assessment, assess
from app.queue.tables import comments

_STEP = 500


async def rescore(queue: Queue, renewed: Collection[Status]) -> AsyncIterator[int]:
    """Rank what a ranking filter has not seen, and in the statuses `renewed` what an older version scored.

    Yields how many comments each step has ranked. No status or revision changes.
    """
    catalogue = queue.scoring.catalogue
    versions = {name: catalogue.folder(name).version for name in catalogue.names}
    after = 0
    while numbers := await queue.database.read(numbers_after, after, _STEP):
        after = numbers[-1]
        due = await queue.database.read(_find_due, numbers, set(queue.ranking_filters), versions, renewed)
        if due:
            own_filters = [row.filter if row.filter in versions else DEFAULT_FILTER for row in due]
            assessments = await assess(queue, [row.text for row in due], own_filters)
            yield await queue.database.write(_store, due, assessments)


async def rank_unranked(queue: Queue) -> None:
    """So that adding a ranking filter hides no comment from the moderators who choose it."""
    async for _ in rescore(queue, renewed=()):
        pass


def _find_due(
    connection: Connection,
    numbers: Sequence[int],
    ranking_filters: set[str],
    versions: Mapping[str, str],
    renewed: Collection[Status],
) -> Sequence[Row[Any]]:
    ranked_under: dict[int, set[str]] = defaultdict(set)
    due = set()
    for number, status, name, version in repository.ranked_versions(connection, numbers):
        ranked_under[number].add(name)
        if status in renewed and version != versions.get(name):
            due.add(number)
    due.update(number for number, names in ranked_under.items() if not names >= ranking_filters)
    return repository.current_texts(connection, due) if due else []


def _store(connection: Connection, due: Sequence[Row[Any]], assessments: Sequence[Assessment]) -> int:
    states = {
        state.number: state for state in lock(connection, comments.c.number.in_([row.number for row in due]))
    }
    # A comment that was edited meanwhile has newer scores than these.
    assessed = [
        (state, assessment)
        for row, assessment in zip(due, assessments, strict=True)
        if (state := states[row.number]).text_revision == row.text_revision and not state.erased_at
    ]
    repository.replace_ranks(connection, assessed)
    save(connection, [state for state, _ in assessed], *ASSESSED_COLUMNS)
    return len(assessed)
