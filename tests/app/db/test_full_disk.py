import sqlite3
from contextlib import closing

import httpx
import pytest

from tests.servers import ADMIN_KEY, TIMEOUT
from tests.tiny_filters import HARMLESS

resource = pytest.importorskip("resource")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="only Linux limits another process's files")
def test_a_full_disk_gives_503_corrupts_nothing_and_needs_no_restart(start_server, tiny_filters, tmp_path):
    server = start_server(filters_dir=tiny_filters)
    headers = {"Authorization": f"Bearer {ADMIN_KEY}"}

    def allow_files_up_to(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with httpx.Client(base_url=server.url, headers=headers, timeout=TIMEOUT) as client:

        def submit(batch):
            comments = [{"id": f"{batch}-{number}", "text": HARMLESS * 200} for number in range(20)]
            return client.post("/queue/comments/batch", json={"comments": comments})

        allow_files_up_to(2**20)
        stored = next(batch for batch in range(50) if submit(batch).is_error)
        refused = submit(stored)
        assert stored > 0
        assert (refused.status_code, "Retry-After" in refused.headers) == (503, True)
        assert client.post("/classify", json={"text": HARMLESS}).status_code == 200

        allow_files_up_to(resource.RLIM_INFINITY)
        assert client.get("/queue/statistics").json()["backlog"] == 20 * stored
        assert submit(stored).is_success

    with closing(sqlite3.connect(tmp_path / "grauzone.db")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
