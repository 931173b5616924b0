from app.access.roles import Role
from app.access.schemas import Key
from app.errors import Gone, NotFound
from app.queue.comments import repository
from app.queue.comments.schemas import Comment
from app.queue.comments.state import State
from app.sites.scope import Scope


class UnknownCommentError(NotFound):
    def __init__(self) -> None:
        super().__init__("No comment has this id. In a path, an id must be percent-encoded.")


def number_of(scope: Scope, comment_id: str) -> int:
    if number := repository.find_number(scope, comment_id):
        return number
    raise UnknownCommentError


def read_comment(scope: Scope, comment_id: str, filter: str | None) -> Comment:
    return unless_erased(repository.load(scope, [number_of(scope, comment_id)], filter)[0])


def lock_comment(scope: Scope, comment_id: str) -> State:
    if not (state := repository.lock_by_id(scope, [comment_id]).get(comment_id)):
        raise UnknownCommentError
    if state.erased_at:
        unless_erased(repository.load(scope, [state.number])[0])
    return state


def unless_erased(comment: Comment) -> Comment:
    if comment.erased:
        raise Gone(
            "The comment was erased. Its id stays taken, so that no retry restores it.",
            comment=_for_outsiders(comment),
        )
    return comment


def shown_to(key: Key, comment: Comment) -> Comment:
    """For every comment that a client's route returns: it learns no moderator's name or legal hold."""
    return comment if key.role.includes(Role.MODERATOR) else _for_outsiders(comment, own=key.name)


def _for_outsiders(comment: Comment, own: str | None = None) -> Comment:
    claim, decision = comment.claim, comment.decision
    if claim:
        claim = claim.model_copy(update={"holder": None})
    if decision and not (decision.automatic and decision.by == own):
        decision = decision.model_copy(update={"by": None})
    # A platform may pass its reply on to the author, and an erasure that waits would give a hold away.
    evidence = {"legal_hold": None, "erasure_due": None}
    return comment.model_copy(update={"claim": claim, "decision": decision, **evidence})
