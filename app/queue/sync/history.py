"""A file's comments together with the decisions that were made on them before."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from app.access.service import COMMAND_LINE
from app.queue.comments.repository import load, lock_by_id
from app.queue.comments.schemas import Comment
from app.queue.fields import Status
from app.queue.intake.schemas import Submission
from app.queue.intake.service import Stored, submit
from app.queue.sync.service import Reported, adopt
from app.scoring.service import ScoringService
from app.sites.scope import Scope
from app.sites.site import Site


async def import_history(
    scoring: ScoringService, site: Site, submissions: Sequence[Submission], past: Mapping[str, Status]
) -> Stored:
    # A rule or a ban of today must not reject old comments, and tell the platform and their authors so.
    policy = site.policy.model_copy(update={"rules": site.policy.rules.without_rejections()})
    stored = await submit(scoring, replace(site, policy=policy), COMMAND_LINE, submissions, from_file=True)
    ids = [submission.id for submission in submissions]
    return stored._replace(comments=await site.write(_adopt_past, ids, past))


def _adopt_past(scope: Scope, ids: Sequence[str], past: Mapping[str, Status]) -> list[Comment]:
    """Whatever has happened to a comment here is newer than the file."""
    states = lock_by_id(scope, ids)
    untouched = [
        state for state in states.values() if state.id in past and state.revision == 1 and not state.reports
    ]
    adopt(scope, COMMAND_LINE.name, [Reported(state, past[state.id]) for state in untouched])
    return load(scope, [states[id].number for id in ids])
