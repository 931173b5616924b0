from collections.abc import Mapping

from app.queue.tables import samples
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
