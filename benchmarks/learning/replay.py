"""A corpus as a stream through the API. The team decides by the labels whatever the queue gives it."""

# The tests' client has no annotations.
# mypy: allow-untyped-calls

import asyncio
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from fastapi.testclient import TestClient

from app.access.roles import DEFAULT_SITE
from app.filters.catalogue import learned_name
from app.filters.protocol import Flags
from app.learning.training.decided import Decided, outcomes
from app.learning.training.trial import run_trial
from app.server.application import create_app
from app.settings import Settings
from benchmarks.learning import teams
from tests.servers import default_settings
from tests.sites import Site
from training.corpora.library import Corpora

_BATCH = 500


def replay_runs(corpora: Corpora, seeds: range, most: int, miss_rate: float) -> Iterator[Sequence[str]]:
    yield (
        "run",
        *(f"saved in quarter {quarter}" for quarter in range(1, 5)),
        "missed under a threshold",
        "kept",
    )
    decided = teams.toxic(corpora, "validation") + teams.toxic(corpora, "test")
    for run in seeds:
        random.seed(run)  # Spot checks draw from it too.
        stream = random.sample(decided, min(most, len(decided)))
        with TemporaryDirectory() as folder:
            settings = default_settings(Path(folder)) | {"spot_check_share": None, "database_timeout": 120}
            with TestClient(create_app(Settings.model_validate(settings))) as http:
                approved, checked, promised = _replay(Site(http), stream, miss_rate)
        missed = approved[promised & outcomes(stream)[0]].mean()
        saved = (f"{quarter.mean():.1%}" for quarter in np.array_split(approved & ~checked, 4))
        yield str(run), *saved, f"{missed:.1%}", "yes" if missed <= miss_rate else "**no**"


def _replay(site: Site, stream: Sequence[Decided], miss_rate: float) -> tuple[Flags, Flags, Flags]:
    """For each comment: approved automatically, drawn as a spot check, and sent while a threshold was on."""
    approved, checked, promised = np.zeros((3, len(stream)), bool)
    # In a thread, since starting a process would take longer than these trainings do.
    site.state.learner.run_trial = lambda *arguments: asyncio.to_thread(run_trial, *arguments)
    site.admin.set_policy(learning=True)
    request = {
        "key": site.platform.get("/keys/me")["id"],
        "filter": learned_name(DEFAULT_SITE),
        "miss_rate": miss_rate,
    }
    is_set = False
    for rows in np.array_split(np.arange(len(stream)), len(stream) // _BATCH):
        site.learn()
        is_set = is_set or site.admin.send("POST", "/queue/thresholds", request).is_success
        promised[rows] = site.platform.get("/keys/me")["approve_below"] is not None
        replies = site.platform.submit_all({str(row): stream[row].text for row in rows})
        approved[rows] = [reply["status"] == "approved" for reply in replies]
        checked[rows] = [reply["under_review"] for reply in replies]
        waiting = [comment for page in site.anna.pages("/queue", "comments", limit=200) for comment in page]
        for action in ("approve", "reject"):
            if own := [each for each in waiting if stream[int(each["id"])].rejected == (action == "reject")]:
                site.anna.decide_all(action, own)
    return approved, checked, promised
