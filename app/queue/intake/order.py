"""Whether a known comment's other text is an edit, or an older one that arrives late."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from app.filters.protocol import THRESHOLD
from app.queue.comments.state import State
from app.queue.digests import digest
from app.queue.intake.schemas import Submission
from app.queue.ranking.assessment import Assessment


@dataclass(slots=True)
class StoredText:
    digest: bytes | None
    received_at: datetime
    rejected: bool = False
    """Whether the comment stood rejected when the next text came."""


@dataclass(frozen=True)
class Known:
    """What is stored on a comment whose id comes again."""

    state: State
    texts: Sequence[StoredText]
    """The current one last."""
    scores: Mapping[str, float]

    @property
    def written_at(self) -> datetime | None:
        """The latest time that the platform has given. Without one, `created_at` is that of the arrival."""
        state = self.state
        return state.edited_at or (
            None if state.created_at == self.texts[0].received_at else state.created_at
        )


def is_edit(submission: Submission, assessment: Assessment, known: Known, *, from_file: bool) -> bool:
    state, text_digest, current = known.state, digest(submission.text), known.texts[-1].digest
    erased_on_request = current is None
    if erased_on_request or text_digest == current:
        return False
    sent = submission.written_at
    if sent and state.edited_at and sent != state.edited_at:
        return sent > state.edited_at
    predates = bool(sent and known.written_at and sent < known.written_at)
    if not (earlier := [text for text in known.texts if text.digest == text_digest]):
        # A time before the comment's creation may be off by a zone, which must hide no abuse.
        return not predates or _worsening(assessment, known) > 0
    if submission.edited_at and not predates and sent != known.written_at:
        return True
    # An earlier text, and no time that tells a retry from an author's going back to it.
    if from_file or state.erased_at or (state.edited_at and not sent):
        return False
    worsening = _worsening(assessment, known, was_rejected=any(text.rejected for text in earlier))
    return worsening > 0 or (worsening == 0 and not state.edited_at and state.status != "rejected")


def _worsening(assessment: Assessment, known: Known, *, was_rejected: bool = False) -> float:
    """How much worse the submitted text is than the current one, under the filters that scored both."""
    filters = assessment.results.keys() & known.scores.keys()
    submitted = max(assessment.results[name].score for name in filters)
    current = max(known.scores[name] for name in filters)
    return _gravity(submitted, assessment.flags["threat"], was_rejected) - _gravity(
        current, known.state.threat, known.state.status == "rejected"
    )


def _gravity(score: float, threat: bool, rejected: bool) -> float:
    """A rejected text counts as offensive, since spam and the like score low."""
    return threat + max(score, THRESHOLD * rejected)
