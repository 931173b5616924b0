from datetime import timedelta
from typing import Any

import numpy as np
from sqlalchemy import Row

from app.db.columns import MAX_NUMBER, now
from app.filters.savings import Evidence
from app.learning.decisions import repository
from app.learning.training.decided import Decided, distinct
from app.sites.scope import Scope
from app.sites.site import Site

MOST_DECISIONS = 100_000

# Memory and time go by the length of the texts, so fewer long ones are read.
_CHARACTERS_EACH = 300
_PAGE = 1_000


async def read_decided(site: Site, most: int = MOST_DECISIONS) -> list[Decided]:
    """The newest decisions and feedback that have a text, the oldest first, in short transactions."""
    answered = await site.read(_answered_share)
    found: list[Decided] = []
    for read in (repository.decided_texts, repository.reported_texts):
        before, room = MAX_NUMBER, most * _CHARACTERS_EACH
        while room > 0 and (rows := await site.read(read, before, min(_PAGE, most))):
            before = rows[-1].number
            room -= sum(max(len(row.text), _CHARACTERS_EACH) for row in rows)
            found += (
                Decided(
                    row.text,
                    row.rejected,
                    row.chance,
                    _weight(row, answered),
                    (row.at.timestamp(), row.number),
                )
                for row in rows
                if row.text
            )
    return distinct(sorted(found, key=lambda decision: decision.place))[-most:]


def stored_evidence(scope: Scope, filter: str, days: int) -> Evidence:
    """For a filter that has not learned from these decisions."""
    rows = repository.scored_decisions(scope, filter, now() - timedelta(days=days), MOST_DECISIONS)
    answered = _answered_share(scope)
    return Evidence(
        np.array([row.score for row in rows], np.float32),
        np.array([row.rejected for row in rows], bool),
        np.array([_weight(row, answered) for row in rows], np.float32),
    )


def _answered_share(scope: Scope) -> float:
    drawn, answered = repository.count_spot_checks(scope)
    return answered / drawn if drawn else 1


def _weight(row: Row[Any], answered: float) -> float:
    """One over its chance of being seen, scaled so that a spot check counts once.

    Beside spot checks of 2%, a comment that people saw anyway counts 0.02, and less if they skip spot checks.
    """
    return float(row.least_chance * answered) if row.chance == 1 and row.least_chance < 1 else 1
