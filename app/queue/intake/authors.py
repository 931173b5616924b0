"""An id belongs to one author. With another it is no edit, but two comments that the platform mixed up."""

from collections.abc import Mapping, Sequence

from app.errors import Conflict
from app.queue.comments.state import State
from app.queue.digests import digest_if_given
from app.queue.intake.schemas import Submission

TAKEN = "A comment by another author has this id"


class TakenIdError(Conflict):
    def __init__(self, indices: Sequence[int]) -> None:
        self.indices = indices
        super().__init__(
            f"{TAKEN}. Give each comment an id of its own, or leave out `author` with an edit.",
            cause="author",
            errors=[{"location": f"body.comments.{index}.id", "detail": f"{TAKEN}."} for index in indices],
        )


def check_authors(submissions: Sequence[Submission], states: Mapping[str, State]) -> None:
    authors = {id: state.author_digest for id, state in states.items() if state.author_digest}
    taken = [
        index
        for index, submission in enumerate(submissions)
        if (author := digest_if_given(submission.author))
        and authors.setdefault(submission.id, author) != author
    ]
    if taken:
        raise TakenIdError(taken)
