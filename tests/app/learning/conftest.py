import asyncio
from functools import partial

import pytest

from app.learning.training.trial import run_trial


@pytest.fixture
def learning_site(site, word_filters, monkeypatch):
    """It trains in a thread and on the tiny neutral, which takes a fraction of the time."""
    monkeypatch.setattr("app.filters.learned.filter.SHIPPED_FILTERS", word_filters)
    monkeypatch.setattr("app.learning.training.regression._MOST_STEPS", 15)
    site.state.learner.run_trial = partial(asyncio.to_thread, run_trial)
    return site
