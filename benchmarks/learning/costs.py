"""What learning costs a running server."""

# The tests' client has no annotations.
# mypy: allow-untyped-calls

import csv
import os
import resource
import subprocess
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import numpy as np

from app.filters.catalogue import Catalogue
from app.filters.protocol import Filter
from app.learning.training.decided import Decided
from app.limits import MAX_BATCH_SIZE
from benchmarks.learning import teams
from tests.servers import ADMIN_KEY, GRAUZONE, TIMEOUT, as_variables, default_settings, running_server
from tests.sites import HARMLESS, User
from training.corpora.library import Corpora

_IN_SERVER = 10_000


def costs(corpora: Corpora, count: int) -> Iterator[Sequence[str]]:
    yield "what", "found", "target"
    decided = teams.one_party(teams.tweets(corpora), count)
    with TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run(
            [*GRAUZONE, "learn", "team", _write(folder, decided), "--out", folder],
            check=True,
            capture_output=True,
        )
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        seconds = f"{used.ru_utime + used.ru_stime:.0f} s of processor time"
        yield f"Learning from {len(decided):,} decisions", seconds, "120 s"
        yield "Its memory", f"{used.ru_maxrss / 1024:,.0f} MB", "1,000 MB"

        catalogue = Catalogue.open(folder)
        texts = [decision.text for decision in teams.toxic(corpora, "validation")]
        neutral, learned = (_rate(catalogue.get(name), texts) for name in ("neutral", "team"))
        yield (
            "Scoring beside `neutral`",
            f"{learned:,.0f} of {neutral:,.0f} a second: {learned / neutral:.2f}",
            "0.33",
        )

        waits = _waits_during_training(folder, decided[:_IN_SERVER])
        found = f"median {np.median(waits):.0f} ms, longest of {len(waits):,} {max(waits):.0f} ms"
        yield f"`/classify` while a server learns from {_IN_SERVER:,}", found, "800 ms"


def _write(folder: Path, decided: Sequence[Decided]) -> Path:
    with (folder / "decisions.csv").open("w", encoding="utf-8", newline="") as file:
        rows = ((decision.text, "rejected" if decision.rejected else "approved") for decision in decided)
        csv.writer(file).writerows([("text", "decision"), *rows])
    return Path(file.name)


def _rate(chosen: Filter, texts: Sequence[str]) -> float:
    """With the caches of a server that has seen these words."""
    for _ in range(2):
        started = time.process_time()
        for start in range(0, len(texts), MAX_BATCH_SIZE):
            chosen.score(texts[start : start + MAX_BATCH_SIZE])
    return len(texts) / (time.process_time() - started)


def _waits_during_training(folder: Path, decided: Sequence[Decided]) -> list[float]:
    variables = os.environ | as_variables(default_settings(folder))
    command = [*GRAUZONE, "import", "--decisions", str(_write(folder, decided))]
    subprocess.run(command, env=variables, check=True, capture_output=True)
    with (
        running_server(folder) as server,
        httpx.Client(base_url=server.url, timeout=TIMEOUT, trust_env=False) as http,
    ):
        admin, waits = User(http, ADMIN_KEY), []
        admin.set_policy(learning=True)
        while not admin.get("/queue/learning")["versions"]:
            for _ in range(10):
                started = time.monotonic()
                admin.post("/classify", text=HARMLESS)
                waits.append(1000 * (time.monotonic() - started))
                time.sleep(0.1)
    return waits
