"""Ranking comments again after the filters have changed, in short transactions beside a running server."""

from collections.abc import AsyncIterator, Collection, Mapping, Sequence

from sqlalchemy import Connection

from app.filters.catalogue import DEFAULT_FILTER
from app.queue.comments.repository import last_number, lock, save
from app.queue.feedback import repository as feedback
from app.queue.fields import Status
from app.queue.queue import Queue
from app.queue.ranking import repository
from app.queue.ranking.assessment import ASSESSED_COLUMNS, Assessment, assess
from app.queue.ranking.repository import Due
from app.queue.tables import comments

_STEP = 1_000


async def rescore(queue: Queue, renewed: Collection[Status]) -> AsyncIterator[int]:
    """Rank what a ranking filter has not seen, and in the statuses `renewed` what another version scored.

    Feedback counts as a decided comment. Yields how many comments each step has ranked.
    No status or revision changes.
    """
    catalogue = queue.scoring.catalogue
    versions = {name: catalogue.folder(name).version for name in catalogue.names}
    which = repository.is_unranked(queue.ranking_filters) | repository.is_outdated(renewed, versions)
    for first in range(1, await queue.database.read(last_number) + 1, _STEP):
        if due := await queue.database.read(repository.find_due, first, first + _STEP - 1, which):
            own_filters = [
                comment.filter if comment.filter in versions else DEFAULT_FILTER for comment in due
            ]
            assessments = await assess(queue, [comment.text for comment in due], own_filters)
            yield await queue.database.write(_store, due, assessments)
    async for count in _rescore_feedback(queue, versions, renew=bool(set(renewed) - {"pending"})):
        yield count


async def rank_unranked(queue: Queue) -> None:
    """So that adding a ranking filter hides no comment from the moderators who choose it."""
    async for _ in rescore(queue, renewed=()):
        pass


async def _rescore_feedback(queue: Queue, versions: Mapping[str, str], renew: bool) -> AsyncIterator[int]:
    which = feedback.is_unscored(queue.ranking_filters)
    if renew:
        which |= feedback.is_outdated(versions)
    last = 0
    while due := await queue.database.read(feedback.find_texts, last, _STEP, which):
        assessments = await assess(queue, list(due.values()), [DEFAULT_FILTER] * len(due))
        yield await queue.database.write(feedback.replace_scores, dict(zip(due, assessments, strict=True)))
        last = max(due)


def _store(connection: Connection, due: Sequence[Due], assessments: Sequence[Assessment]) -> int:
    scored = {
        comment.number: (comment, assessment) for comment, assessment in zip(due, assessments, strict=True)
    }
    assessed = []
    for state in lock(connection, comments.c.number.in_(scored)):
        comment, assessment = scored[state.number]
        # A comment that was edited meanwhile has newer scores than these.
        if state.text_revision == comment.text_revision and not state.erased_at:
            assessed.append((state, assessment))
    repository.replace_ranks(connection, assessed)
    save(connection, [state for state, _ in assessed], *ASSESSED_COLUMNS)
    return len(assessed)
