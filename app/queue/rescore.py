"""Ranking comments again after the filters have changed, in short transactions beside a running server."""

from collections.abc import AsyncIterator, Collection, Mapping, Sequence

from app.filters.catalogue import DEFAULT_FILTER
from app.queue.comments.repository import lock_by_number, numbers_after, save
from app.queue.feedback import repository as feedback
from app.queue.fields import Status
from app.queue.ranking import repository
from app.queue.ranking.assessment import ASSESSED_COLUMNS, Assessment, assess, scoring_filters
from app.queue.ranking.repository import Due
from app.scoring.service import ScoringService
from app.sites.scope import Scope
from app.sites.site import Site

_STEP = 1_000


async def rescore(scoring: ScoringService, site: Site, renewed: Collection[Status]) -> AsyncIterator[int]:
    """Rank what a ranking filter has not seen, and in the statuses `renewed` what another version scored.

    Feedback counts as a decided comment. Yields how many comments each step has ranked.
    No status or revision changes.
    """
    catalogue = scoring.catalogue
    versions = {name: catalogue.folder(name).version for name in catalogue.names_on(site.name)}
    which = repository.is_unranked(scoring_filters(site)) | repository.is_outdated(renewed, versions)
    last = 0
    while numbers := await site.read(numbers_after, last, _STEP):
        last = numbers[-1]
        if due := await site.read(repository.find_due, numbers, which):
            own_filters = [
                comment.filter if comment.filter in versions else DEFAULT_FILTER for comment in due
            ]
            assessments = await assess(scoring, site, [comment.text for comment in due], own_filters)
            yield await site.write(_store, due, assessments)
    async for count in _rescore_feedback(scoring, site, versions, renew=bool(set(renewed) - {"pending"})):
        yield count


async def rank_unranked(scoring: ScoringService, site: Site) -> None:
    """So that adding a ranking filter hides no comment from the moderators who choose it."""
    async for _ in rescore(scoring, site, renewed=()):
        pass


async def _rescore_feedback(
    scoring: ScoringService, site: Site, versions: Mapping[str, str], renew: bool
) -> AsyncIterator[int]:
    which = feedback.is_unscored(scoring_filters(site))
    if renew:
        which |= feedback.is_outdated(versions)
    last = 0
    while due := await site.read(feedback.find_texts, last, _STEP, which):
        assessments = await assess(scoring, site, list(due.values()), [DEFAULT_FILTER] * len(due))
        yield await site.write(feedback.replace_scores, dict(zip(due, assessments, strict=True)))
        last = max(due)


def _store(scope: Scope, due: Sequence[Due], assessments: Sequence[Assessment]) -> int:
    scored = {
        comment.number: (comment, assessment) for comment, assessment in zip(due, assessments, strict=True)
    }
    assessed = []
    for state in lock_by_number(scope, scored):
        comment, assessment = scored[state.number]
        # A comment that was edited meanwhile has newer scores than these.
        if state.text_revision == comment.text_revision and not state.erased_at:
            assessed.append((state, assessment))
    repository.replace_ranks(scope, assessed)
    save(scope, [state for state, _ in assessed], *ASSESSED_COLUMNS)
    return len(assessed)
