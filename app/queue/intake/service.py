from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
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
from app.scoring.service import ScoringService
from app.sites.scope import Scope
from app.sites.site import Site

Arrival = tuple[Submission, Assessment]

_NEVER, _LAST = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)
_EDITED_COLUMNS = ("text_revision", "edits", "edited_at", "erased_at", "author_digest", "thread_digest")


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
    _check_filters(own_filters, scoring.catalogue.names)
    assessments = await assess(scoring, site, [submission.text for submission in submissions], own_filters)
    return await site.write(store, key, list(zip(submissions, assessments, strict=True)), from_file)


def store(scope: Scope, key: Key, arrivals: Sequence[Arrival], from_file: bool = False) -> Stored:
    states = lock_by_id(scope, {submission.id for submission, _ in arrivals})
    check_authors([submission for submission, _ in arrivals], states)
    edited = 0
    for wave in _waves(arrivals):
        changes = Changes(key.name)
        known = [arrival for arrival in wave if arrival[0].id in states]
        if known and (edits := _find_edits(scope, known, states, from_file)):
            _apply_edits(scope, changes, key, edits)
            edited += len(edits)
        if new := [arrival for arrival in wave if arrival[0].id not in states]:
            states |= {state.id: state for state in _take_new(scope, changes, key, new)}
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


def _take_new(scope: Scope, changes: Changes, key: Key, arrivals: Sequence[Arrival]) -> list[State]:
    submissions, assessments = zip(*arrivals, strict=True)
    states = repository.insert_comments(scope, arrivals, changes.at)
    written = list(zip(states, submissions, strict=True))
    repository.insert_texts(scope, written, changes.at)
    _keep_parent_texts(scope, written)
    assessed = list(zip(states, assessments, strict=True))
    insert_ranks(scope, assessed)
    for state, assessment in assessed:
        _apply_thresholds(changes, key, state, assessment.score, may_approve=True)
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
    scope: Scope, changes: Changes, key: Key, edits: Sequence[tuple[State, Submission, Assessment]]
) -> None:
    kept = repository.kept_by_an_edit(scope, [state.number for state, _, _ in edits])
    replace_ranks(scope, [(state, assessment) for state, _, assessment in edits])
    written = []
    for state, submission, assessment in edits:
        # No edit gets a comment past a moderator who has rejected it, or past its reports.
        may_approve = state.status == "approved" and not state.reports
        whole = submission.model_copy(update=kept[state.number])
        state.author_digest = digest_if_given(whole.author)
        state.thread_digest = digest_if_given(whole.thread)
        state.edits += 1
        state.erased_at = None
        changes.add(state, "edit", "pending")
        state.text_revision = state.revision
        _apply_thresholds(changes, key, state, assessment.score, may_approve=may_approve)
        written.append((state, whole))
    repository.insert_texts(scope, written, changes.at)
    save(scope, [state for state, _ in written], *_EDITED_COLUMNS, *ASSESSED_COLUMNS)


def _apply_thresholds(changes: Changes, key: Key, state: State, score: float, *, may_approve: bool) -> None:
    if key.reject_above is not None and score > key.reject_above:
        changes.decide(state, "reject", automatic=True)
    elif may_approve and state.approvable and score < (key.approve_below or 0):
        changes.decide(state, "approve", automatic=True)
