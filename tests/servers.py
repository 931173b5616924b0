"""A real `grauzone serve` in a process of its own."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

ADMIN_KEY = "an-admin-key-that-only-the-tests-know"
TIMEOUT = 120


@dataclass
class Server:
    process: subprocess.Popen
    log_path: Path
    url: str = ""

    def log(self):
        return self.log_path.read_text(encoding="utf-8")

    def wait_for_log(self, pattern):
        deadline = time.monotonic() + TIMEOUT
        while not (found := re.search(pattern, self.log())):
            assert self.process.poll() is None, self.log()
            assert time.monotonic() < deadline, self.log()
            time.sleep(0.05)
        return found


def default_settings(folder):
    return {"database_url": f"sqlite:///{folder / 'grauzone.db'}", "admin_key": ADMIN_KEY}


@contextmanager
def running_server(folder, *arguments, **settings):
    """On a free port, unless `port` is given. Servers with the same `folder` share a database."""
    settings = {"port": 0, **default_settings(folder), **settings}
    variables = {
        f"GRAUZONE_{name.upper()}": str(value) for name, value in settings.items() if value is not None
    }
    log_path = folder / f"server-{time.monotonic_ns()}.log"
    with log_path.open("w") as log:
        command = [sys.executable, "-m", "app", "serve", *arguments]
        process = subprocess.Popen(
            command, env=os.environ | variables, stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
    try:
        server = Server(process, log_path)
        server.url = server.wait_for_log(r"running on (http://\S+)")[1]
        httpx.get(f"{server.url}/healthz", timeout=TIMEOUT).raise_for_status()
        yield server
    finally:
        process.terminate()
        try:
            process.wait(TIMEOUT)
        finally:
            process.kill()
