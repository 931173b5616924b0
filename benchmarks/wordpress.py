"""`python -m benchmarks.wordpress`: how long a real WordPress's backlog takes to come in and go out."""

import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
import typer

from tests.servers import ADMIN_KEY, TIMEOUT, running_server
from tests.wordpress import EDITOR, running_wordpress


def main(size: int = 5_000) -> None:
    headers = {"Authorization": f"Bearer {ADMIN_KEY}"}
    with (
        TemporaryDirectory() as folder,
        running_wordpress() as wordpress,
        running_server(Path(folder)) as server,
        httpx.Client(base_url=server.url, headers=headers, timeout=TIMEOUT) as http,
    ):
        wordpress.reset()
        wordpress.fill(f"Danke für den Artikel, vor allem für Absatz {number}." for number in range(size))
        access = {
            "platform": "wordpress",
            "url": wordpress.url,
            "user": EDITOR,
            "password": wordpress.password,
        }

        start = time.monotonic()
        http.put("/connector", json=access).raise_for_status()
        _report("In the queue", start, lambda: http.get("/queue/backlog").json()["backlog"] == size)

        start = time.monotonic()
        while page := http.get("/queue", params={"limit": 200}).json()["comments"]:
            seen = [{"id": comment["id"], "revision": comment["revision"]} for comment in page]
            http.post("/queue/decisions", json={"action": "approve", "comments": seen}).raise_for_status()
        _report("Published", start, lambda: wordpress.count("approve") == size)


def _report(what: str, start: float, done: Callable[[], bool]) -> None:
    while not done():
        time.sleep(1)
    typer.echo(f"{what} after {time.monotonic() - start:.0f} s")


if __name__ == "__main__":
    typer.run(main)
