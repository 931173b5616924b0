"""What every row works with, and what it reports."""

import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from app.filters.catalogue import Catalogue
from tests.servers import Server, running_server, running_uvicorn
from training.workspace import Workspace


class Result(NamedTuple):
    what: str
    measured: str
    baseline: str = ""
    ratio: str = ""
    target: str = ""
    met: bool | None = None


def compare_rates(what: str, rate: float, baseline: float, at_least: float) -> Result:
    ratio = rate / baseline
    return Result(what, _rate(rate), _rate(baseline), f"{ratio:.2f}", f"≥ {at_least:.3g}", ratio >= at_least)


def within(what: str, value: float, limit: float, unit: str) -> Result:
    return Result(what, f"{value:.3g} {unit}", target=f"≤ {limit:g} {unit}", met=value <= limit)


def _rate(rate: float) -> str:
    return f"{rate:,.0f}/s" if rate >= 100 else f"{rate:.3g}/s"


@dataclass(frozen=True)
class Bench:
    """What is measured gets the first core. The load generator has the others."""

    comments: Mapping[str, list[str]]
    catalogue: Catalogue
    workspace: Workspace
    folder: Path
    cores: list[int]
    seconds: float
    file_rows: int
    soak_seconds: float

    @contextmanager
    def on_server_cores(self, count: int = 1) -> Iterator[None]:
        """Processes and threads that start in here stay on those cores."""
        os.sched_setaffinity(0, self.cores[:count])
        try:
            yield
        finally:
            os.sched_setaffinity(0, self.cores[count:] or self.cores)

    def grauzone(self, workers: int = 1, cores: int = 1) -> AbstractContextManager[Server]:
        return self._pinned(running_server(self.folder, workers=workers), cores)

    def echo(self) -> AbstractContextManager[Server]:
        uvicorn = [
            sys.executable,
            "-m",
            "uvicorn",
            "benchmarks.speed.echo:app",
            "--port=0",
            "--no-access-log",
        ]
        return self._pinned(running_uvicorn(uvicorn, {}, self.folder), 1)

    @contextmanager
    def _pinned(self, server: AbstractContextManager[Server], cores: int) -> Iterator[Server]:
        with ExitStack() as stack:
            with self.on_server_cores(cores):
                started = stack.enter_context(server)
            yield started


def text_bodies(texts: Iterable[str], **fields: object) -> Iterator[dict[str, object]]:
    return ({"text": text, **fields} for text in texts)


def processor_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def megabytes(pid: int, field: str = "VmRSS") -> float:
    """A process's memory: now, or with "VmHWM" at its peak. One that has ended has none."""
    found = re.search(rf"{field}:\s+(\d+) kB", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) * 1024 / 1e6 if found else 0
