"""New texts from labelled clauses of different ones, in which only the telling words give the voice away."""

import numpy as np

from app.filters.protocol import THRESHOLD, Floats
from training.labels import OUTPUTS
from training.transfer.lessons import DOUBT, Lessons

TELLING_SHARE = 0.65
MOST_ADDED = 3
NO_HINT = 0.1

_TELLING = [OUTPUTS.index(voice) for voice in ("left", "right", "group")]
_POLITICAL, _UNPOLITICAL = OUTPUTS.index("political"), OUTPUTS.index("unpolitical")


def recombined(clauses: Lessons, count: int, seed: int) -> Lessons:
    """Each is one clause, which mostly speaks for a side or against a group, among some that do neither."""
    clauses = clauses.with_equal_sides()
    hint = clauses.targets[:, _TELLING].max(axis=1)
    telling, silent = np.flatnonzero(hint >= THRESHOLD), np.flatnonzero(hint < NO_HINT)
    if not (telling.size and silent.size):
        return clauses.select([])
    rng = np.random.default_rng(seed)
    leads = np.where(rng.random(count) < TELLING_SHARE, rng.choice(telling, count), rng.choice(silent, count))
    parts = [[lead, *rng.choice(silent, rng.integers(MOST_ADDED) + 1)] for lead in leads]
    return Lessons(
        [" ".join(clauses.texts[row] for row in rng.permutation(rows)) for rows in parts],
        np.array([_together(clauses.targets[rows]) for rows in parts]),
    )


def _together(parts: Floats) -> Floats:
    """The worst verdicts and the first part's side. A text of no side is political if any part is."""
    whole: Floats = parts.max(axis=0)
    whole[_TELLING] = parts[0, _TELLING]
    sideless = 1 - whole[_TELLING].sum()
    political = (parts[:, _POLITICAL] / (parts[:, _POLITICAL] + parts[:, _UNPOLITICAL])).max()
    whole[[_POLITICAL, _UNPOLITICAL]] = sideless * political, sideless * (1 - political)
    return whole.clip(DOUBT, 1 - DOUBT)
