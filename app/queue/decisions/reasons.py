"""Putting a rejection's statement of reasons together, from the moderator's grounds and the log."""

from app.errors import NotFound
from app.filters.protocol import THRESHOLD
from app.queue.comments.service import number_of, read_comment
from app.queue.decisions.repository import standing_decisions
from app.queue.log.repository import event_id
from app.queue.statement import Statement
from app.sites.scope import Scope

_GROUND_FIELDS = {
    "illegal": ("illegal_content_legal_ground", "illegal_content_explanation"),
    "incompatible": ("incompatible_content_ground", "incompatible_content_explanation"),
}


def read_statement(scope: Scope, comment_id: str) -> Statement:
    comment = read_comment(scope, comment_id, None)
    if not (comment.decision and (grounds := comment.decision.statement)):
        raise NotFound("The comment has no statement of reasons. A rejection gives one as `statement`.")
    (entry,) = standing_decisions(scope, [number_of(scope, comment_id)]).values()
    return Statement(
        puid=event_id(entry),
        decision_visibility=grounds.visibility,
        decision_ground=f"DECISION_GROUND_{grounds.ground.upper()}_CONTENT",
        **dict(zip(_GROUND_FIELDS[grounds.ground], (grounds.rule, grounds.explanation), strict=True)),
        content_type=["CONTENT_TYPE_TEXT"],
        category=grounds.category,
        content_date=comment.created_at.date(),
        application_date=comment.decision.at.date(),
        decision_facts=grounds.facts or grounds.explanation,
        source_type="SOURCE_TYPE_OTHER_NOTIFICATION" if entry["reported"] else "SOURCE_VOLUNTARY",
        automated_detection="Yes" if entry["score"] >= THRESHOLD or comment.threat else "No",
        # Only a person gives grounds; a threshold's rejection has none until a person confirms it.
        automated_decision="AUTOMATED_DECISION_NOT_AUTOMATED",
    )
