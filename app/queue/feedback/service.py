from app.access.schemas import Key
from app.filters.protocol import THRESHOLD
from app.queue.feedback.repository import store_feedback
from app.queue.fields import Status
from app.queue.ranking.assessment import assess
from app.scoring.service import ScoringService
from app.sites.site import Site


async def record_feedback(
    scoring: ScoringService, site: Site, key: Key, *, text: str, value: float, client_token: str | None = None
) -> None:
    """Keep a moderator's verdict on a text, in place of an earlier one with the same token.

    A `value` of 0.5 or more is a rejection. Nothing is kept for a token that has been erased.
    """
    (assessment,) = await assess(scoring, site, [text], [key.choose_filter(None)])
    status: Status = "rejected" if value >= THRESHOLD else "approved"
    await site.write(store_feedback, key.name, text, status, client_token, assessment)
