import asyncio
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from app.access.schemas import Key
from app.errors import Unprocessable
from app.queue.changes import Changes
from app.queue.comments.repository import known_ids, load, load_ranks, lock_by_id, save
from app.queue.comments.schemas import Comment
from app.queue.comments.service import shown_to
from app.queue.comments.state import State
from app.queue.digests import digest_if_given
from app.queue.intake import repository
from app.queue.intake.authors import check_authors
from app.queue.intake.order import Known, is_edit
from app.queue.intake.schemas import Submission
from app.queue.parents.repository import insert_copies
from app.queue.ranking.assessment import ASSESSED_COLUMNS, Assessment, assess
from app.queue.ranking.repository import insert_ranks, replace_ranks
from app.queue.signals.originals import find_originals
from app.queue.signals.repository import forget_unused, lock_history
from app.queue.signals.service import Screening, raise_signals, screen
from app.queue.spot_checks.service import draw_spot_checks
from app.queue.statements.composing import Basis
from app.queue.triage import SIGNALS, Automation, replaced, triage
from app.queue.waiting import hold_unseen_threats
from app.scoring.service import ScoringService
from app.signals.signal import Signal
from app.sites.scope import Scope
from app.sites.site import Site

Arrival = tuple[Submission, Assessment]
Screenings = Mapping[str, Screening]
"""By text."""

_NEVER, _LAST = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)
_EDITED_COLUMNS = (
    "text_revision",
    "edits",
    "edited_at",
    "erased_at",
    "author_digest",
    "thread_digest",
    "original",
    "written_at",
)


class Stored(NamedTuple):
    comments: list[Comment]
    edits: int


async def submit(
    scoring: ScoringService,
    site: Site,
    key: Key,
    submissions: Sequence[Submission],
    *,
    from_file: bool = False,
) -> Stored:
    """Store all of them or none. Scoring comes first, so that no lock waits for a model.

    A file may be of any age, so with `from_file` only a later time brings back an earlier text.
    """
    own_filters = [key.choose_filter(submission.filter) for submission in submissions]
    _check_filters(own_filters, scoring.catalogue.names_on(site.name))
    texts = [submission.text for submission in submissions]
    assessments = await assess(scoring, site, texts, own_filters)
    screenings = await asyncio.to_thread(screen, texts, site.policy.rules)
    return await site.write(
        store, key, list(zip(submissions, assessments, strict=True)), screenings, from_file
    )


def store(
    scope: Scope, key: Key, arrivals: Sequence[Arrival], screenings: Screenings, from_file: bool = False
) -> Stored:
    states = lock_by_id(scope, {submission.id for submission, _ in arrivals})
    check_authors([submission for submission, _ in arrivals], states)
    lock_history(scope)
    edited = 0
    for wave in _waves(arrivals):
        changes = Changes(key.name)
        known = [arrival for arrival in wave if arrival[0].id in states]
        if known and (edits := _find_edits(scope, known, states, from_file)):
            _apply_edits(scope, changes, key, edits, screenings)
            edited += len(edits)
        if new := [arrival for arrival in wave if arrival[0].id not in states]:
            states |= {state.id: state for state in _take_new(scope, changes, key, new, screenings)}
        changes.write(scope)
    loaded = _load_each_under_its_filter(scope, arrivals, states)
    return Stored([shown_to(key, comment) for comment in loaded], edited)


def _load_each_under_its_filter(
    scope: Scope, arrivals: Sequence[Arrival], states: dict[str, State]
) -> list[Comment]:
    wanted = defaultdict(list)
    for submission, assessment in arrivals:
        wanted[assessment.filter].append(states[submission.id].number)
    replies = {filter: iter(load(scope, numbers, filter)) for filter, numbers in wanted.items()}
    return [next(replies[assessment.filter]) for _, assessment in arrivals]


def _check_filters(chosen: Sequence[str], known: Sequence[str]) -> None:
    errors = [
        {"location": f"body.comments.{index}.filter", "detail": f"There is no filter {name!r}."}
        for index, name in enumerate(chosen)
        if name not in known
    ]
    if errors:
        detail = f"{errors[0]['detail']} Choose one of: {', '.join(known)}."
        raise Unprocessable(detail, errors=errors, filters=known)


def _waves(arrivals: Sequence[Arrival]) -> Iterable[list[Arrival]]:
    """Parts of a batch in which no id comes twice, since a comment's edit may follow it in the same one."""
    waves = defaultdict(list)
    seen: Counter[str] = Counter()
    for arrival in arrivals:
        waves[seen[arrival[0].id]].append(arrival)
        seen[arrival[0].id] += 1
    return waves.values()


def _take_new(
    scope: Scope, changes: Changes, key: Key, arrivals: Sequence[Arrival], screenings: Screenings
) -> list[State]:
    submissions, assessments = zip(*arrivals, strict=True)
    screened = [screenings[submission.text] for submission in submissions]
    originals = find_originals(scope, screened, [submission.author for submission in submissions])
    states = repository.insert_comments(scope, arrivals, originals, changes.at)
    written = list(zip(states, submissions, strict=True))
    repository.insert_texts(scope, written, changes.at)
    _keep_parent_texts(scope, written)
    raised = raise_signals(scope, states, screened)
    assessed = list(zip(states, assessments, strict=True))
    insert_ranks(scope, assessed)
    _decide_automatically(scope, changes, key, assessed, raised)
    return states


def _keep_parent_texts(scope: Scope, written: Sequence[tuple[State, Submission]]) -> None:
    """A parent that is stored shows its own text, and needs no copy."""
    copies = [(state, text) for state, submission in written if (text := submission.parent_text)]
    named = {state.parent_id for state, _ in copies if state.parent_id}
    stored = set(known_ids(scope, named)) if named else set()
    insert_copies(scope, {state.number: text for state, text in copies if state.parent_id not in stored})


def _find_edits(
    scope: Scope, arrivals: Sequence[Arrival], states: dict[str, State], from_file: bool
) -> list[tuple[State, Submission, Assessment]]:
    """Saves the latest time that each comment was written at, too."""
    numbers = [states[submission.id].number for submission, _ in arrivals]
    texts, ranks = repository.stored_texts(scope, numbers), load_ranks(scope, numbers)
    edits, dated = [], []
    for submission, assessment in arrivals:
        state = states[submission.id]
        scores = {name: rank["score"] for name, rank in ranks[state.number].items()}
        known = Known(state, texts[state.number], scores)
        edit = is_edit(submission, assessment, known, from_file=from_file)
        if edit:
            edits.append((state, submission, assessment))
        # Even with the same text, or an edit from between the two times would later pass for new.
        if submission.edited_at and submission.edited_at > (state.edited_at or _NEVER):
            state.edited_at = submission.edited_at
            dated.append(state)
        elif edit and submission.created_at and submission.created_at > (known.written_at or _LAST):
            state.edited_at = submission.created_at
    save(scope, dated, "edited_at")
    return edits


def _apply_edits(
    scope: Scope,
    changes: Changes,
    key: Key,
    edits: Sequence[tuple[State, Submission, Assessment]],
    screenings: Screenings,
) -> None:
    states, submissions, assessments = zip(*edits, strict=True)
    kept = repository.kept_by_an_edit(scope, [state.number for state in states])
    wholes = [submission.model_copy(update=kept[state.number]) for state, submission, _ in edits]
    screened = [screenings[submission.text] for submission in submissions]
    undecided_threats = {state.number for state in states if state.threat and state.status == "pending"}
    earlier_originals = [state.original for state in states]
    originals = find_originals(scope, screened, [whole.author for whole in wholes])
    for state, whole, original in zip(states, wholes, originals, strict=True):
        # No edit gets a comment past a moderator who has rejected it, or has yet to see it.
        state.holds = replaced(
            state.holds, (*SIGNALS, "edited"), ["edited"] if state.status != "approved" else []
        )
        state.author_digest = digest_if_given(whole.author)
        state.thread_digest = digest_if_given(whole.thread)
        state.original, state.written_at = original, whole.edited_at or changes.at
        state.edits += 1
        state.erased_at = None
        changes.add(state, "edit", "pending")
        state.text_revision = state.revision
    repository.insert_texts(scope, list(zip(states, wholes, strict=True)), changes.at)
    save(scope, states, *_EDITED_COLUMNS)
    forget_unused(scope, earlier_originals)
    raised = raise_signals(scope, states, screened)
    assessed = list(zip(states, assessments, strict=True))
    replace_ranks(scope, assessed)
    save(scope, states, *ASSESSED_COLUMNS)
    _decide_automatically(scope, changes, key, assessed, raised, undecided_threats)


def _decide_automatically(
    scope: Scope,
    changes: Changes,
    key: Key,
    assessed: Sequence[tuple[State, Assessment]],
    raised: Sequence[list[Signal]],
    edited_threats: Collection[int] = (),
) -> None:
    triaged = []
    for (state, assessment), signals in zip(assessed, raised, strict=True):
        automation = Automation(key.approve_below, key.reject_above, signals)
        found = triage(assessment.score, state.holds, state.reports, automation)
        if found.action:
            changes.decide(state, found.action, automatic=True, basis=Basis(signal=found.cause))
        triaged.append((state, found))
    threats = [state for state, _ in assessed if state.threat or state.number in edited_threats]
    hold_unseen_threats(scope, threats)
    draw_spot_checks(scope, key, triaged)
