from collections.abc import Mapping

from sqlalchemy import func, select, true

from app.queue.tables import comments, has_hold, samples
from app.sites.scope import Scope


def record_chances(scope: Scope, chances: Mapping[int, float], least: float) -> None:
    """Only where they are not all 1, which is what a comment without a row had."""
    rows = [
        {"comment": number, "chance": chance, "least_chance": least}
        for number, chance in chances.items()
        if min(chance, least) < 1
    ]
    if rows:
        scope.upsert(samples, rows)


def count_spot_checks_waiting(scope: Scope) -> int:
    drawn = has_hold("spot_check")
    query = select(func.count()).where(scope.owns(comments), comments.c.under_review == true(), drawn)
    return int(scope.scalar(query.where(comments.c.status != "pending")))
