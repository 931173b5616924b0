from app.access.schemas import Key
from app.errors import Conflict
from app.queue.appeals.repository import standing_rejection
from app.queue.cases.repository import cases_on
from app.queue.cases.schemas import Appeal
from app.queue.cases.service import file_case
from app.queue.changes import Changes
from app.queue.comments.service import lock_comment
from app.queue.statements.composing import last_day_of_appeal
from app.sites.scope import Scope


def appeal(scope: Scope, key: Key, id: str, text: str) -> Appeal:
    state = lock_comment(scope, id)
    changes = Changes(key.name)
    rejection = standing_rejection(scope, state.number)
    earlier = _appeals_on(scope, state.number)
    contested_before = rejection and any(each.contested == rejection["revision"] for each in earlier)
    if not rejection or rejection["appealable"] is False or contested_before or "appeal" in state.holds:
        if earlier and earlier[-1].text == text:  # a retry
            return earlier[-1]
        if not rejection:
            raise Conflict(
                f"Only a rejection can be appealed. The comment is {state.status}.", cause="not_rejected"
            )
        raise Conflict("This rejection has had its one appeal.", cause="appealed")
    if changes.at.date() > (last_day := last_day_of_appeal(rejection["at"])):
        raise Conflict(f"The six months for an appeal ended on {last_day}.", cause="late")
    changes.add(state, "appeal", state.status, state.decided_revision)
    file_case(scope, "appeal", state, changes.at, {"contested": rejection["revision"], "text": text})
    changes.write(scope)
    return _appeals_on(scope, state.number)[-1]


def _appeals_on(scope: Scope, number: int) -> list[Appeal]:
    return [Appeal(**case) for case in cases_on(scope, [number], "appeal")[number]]
