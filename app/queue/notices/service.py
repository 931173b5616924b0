from app.access.schemas import Key
from app.queue.cases.repository import email_digest, find_case
from app.queue.cases.service import file_case
from app.queue.changes import Changes
from app.queue.comments.service import lock_comment
from app.queue.digests import digest
from app.queue.documents.rendering import write_letter
from app.queue.notices.schemas import NoticeRequest, Receipt
from app.sites.scope import Scope


def give_notice(scope: Scope, key: Key, id: str, request: NoticeRequest) -> Receipt:
    """The same notice about the same text is a retry, and gets the same receipt."""
    state = lock_comment(scope, id)
    fingerprint = digest(
        state.number, state.text_revision, request.email, request.ground, request.explanation
    )
    if not (notice := find_case(scope, state.number, fingerprint)):
        changes = Changes(key.name)
        changes.add(state, "notice", state.status, state.decided_revision)
        fields = request.model_dump(exclude={"explanation", "good_faith"}) | {
            "text": request.explanation,
            "fingerprint": fingerprint,
            "email_digest": request.email and email_digest(request.email),
        }
        file_case(scope, "notice", state, changes.at, fields)
        changes.write(scope)
        notice = find_case(scope, state.number, fingerprint) or {}
    return Receipt(
        **notice | {"text": write_letter(scope.policy.house_rules.language, "receipt", case=notice)}
    )
