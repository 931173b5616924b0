import asyncio
from contextlib import nullcontext
from functools import partial

import pytest

from app.learning.training.trial import run_trial


@pytest.fixture
def no_background_training(monkeypatch):
    """It could begin while a test is halfway through its decisions."""
    monkeypatch.setattr("app.learning.endpoints.for_each_site", lambda *_: nullcontext())


@pytest.fixture
def learning_site(no_background_training, site, word_filters, monkeypatch):
    """It trains in a thread and on the tiny neutral, which takes a fraction of the time."""
    monkeypatch.setattr("app.filters.learned.filter.SHIPPED_FILTERS", word_filters)
    monkeypatch.setattr("app.learning.training.regression._MOST_STEPS", 15)
    site.state.learner.run_trial = partial(asyncio.to_thread, run_trial)
    return site
