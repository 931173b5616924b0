"""Learned versions that need no training."""

import numpy as np
from sqlalchemy import func, insert, select

from app.db.columns import now
from app.filters.learned import WEIGHTS_FILE
from app.filters.learned.spelling import BUCKETS
from app.filters.learned.weights import Weights
from app.learning import repository
from app.learning.schemas import Promise
from app.learning.training.verdict import Figures
from app.queue.tables import comments, samples


def fill_learning(admin, site):
    """A row in each table, and a version that is not active."""
    state = admin.http.app.state
    weights = Weights(*[np.zeros(BUCKETS, np.float32)] * 3, *[np.zeros(1, np.float32)] * 6)
    figures = Figures(learned_from=8, held_out=2, auc=1, rival=None, rival_auc=0.5, group_shift=0)
    with state.database.writing() as connection:
        scope = state.sites.load(connection, [site])[0].scope(connection)
        first = scope.scalar(select(func.min(comments.c.number)))
        scope.execute(insert(samples), {"comment": first, "chance": 1, "least_chance": 0.5})
        repository.lock_state(scope)
        repository.replace_promises(scope, [Promise(key=1, miss_rate=0.05, approve_below=0.1)])
        repository.insert_version(
            scope,
            {WEIGHTS_FILE: weights.dump()},
            at=now(),
            outcome="took_over",
            figures=figures.model_dump(),
            card={},
            learned_until=(0, 0),
            erasures=0,
            older_evidence=b"",
            newer_evidence=b"",
        )
