"""A real `grauzone serve` in a process of its own, for tests and benchmarks."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

GRAUZONE = (sys.executable, "-m", "app")
ADMIN_KEY = "an-admin-key-that-only-the-tests-know"
TIMEOUT = 120


@dataclass
class Server:
    process: subprocess.Popen[bytes]
    log_path: Path
    url: str = ""

    def log(self) -> str:
        return self.log_path.read_text(encoding="utf-8")

    def wait_for_log(self, pattern: str) -> re.Match[str]:
        deadline = time.monotonic() + TIMEOUT
        while not (found := re.search(pattern, self.log())):
            assert self.process.poll() is None, self.log()
            assert time.monotonic() < deadline, self.log()
            time.sleep(0.02)
        return found


def default_settings(folder: Path) -> dict[str, object]:
    """Without spot checks, which are drawn at random."""
    return {
        "database_url": f"sqlite:///{folder / 'grauzone.db'}",
        "admin_key": ADMIN_KEY,
        "spot_check_share": 0,
    }


def as_variables(settings: Mapping[str, object]) -> dict[str, str]:
    return {f"GRAUZONE_{name.upper()}": str(value) for name, value in settings.items() if value is not None}


def running_server(folder: Path, *arguments: str, **settings: object) -> AbstractContextManager[Server]:
    """On a free port, unless `port` is given. Servers with the same `folder` share a database."""
    variables = as_variables({"port": 0, **default_settings(folder), **settings})
    return running_uvicorn([*GRAUZONE, "serve", *arguments], variables, folder)


@contextmanager
def running_uvicorn(command: Sequence[str], variables: Mapping[str, str], folder: Path) -> Iterator[Server]:
    log_path = folder / f"server-{time.monotonic_ns()}.log"
    with log_path.open("w") as log:
        process = subprocess.Popen(
            command, env={**os.environ, **variables}, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
    try:
        server = Server(process, log_path)
        server.url = server.wait_for_log(r"running on (http://\S+) ")[1]
        server.wait_for_log("Application startup complete")
        yield server
    finally:
        process.terminate()
        try:
            process.wait(TIMEOUT)
        finally:
            process.kill()
