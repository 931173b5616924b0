from app.access.schemas import Key
from app.filters.protocol import THRESHOLD
from app.queue.feedback.repository import store_feedback
from app.queue.fields import Status
from app.queue.queue import Queue
from app.queue.ranking.assessment import assess


async def record_feedback(
    queue: Queue, key: Key, *, text: str, value: float, client_token: str | None = None
) -> None:
    """Keep a moderator's verdict on a text, in place of an earlier one with the same token.

    A `value` of 0.5 or more is a rejection. Nothing is kept for a token that has been erased.
    """
    (assessment,) = await assess(queue, [text], [key.choose_filter(None)])
    status: Status = "rejected" if value >= THRESHOLD else "approved"
    await queue.database.write(store_feedback, key.name, text, status, client_token, assessment)
