import sys

import httpx
import pytest

from tests.servers import TIMEOUT


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_the_demo_signs_in_to_a_filled_queue_and_leaves_nothing_behind(start_server, tmp_path, monkeypatch):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    server = start_server("--demo")

    key = server.wait_for_log(r"#key=(\S+)\n")[1]
    queue = httpx.get(f"{server.url}/queue", headers={"Authorization": f"Bearer {key}"}, timeout=TIMEOUT)
    assert len(queue.json()["comments"]) >= 20
    assert list(temporary.glob("grauzone-*"))

    server.process.terminate()
    server.process.wait(TIMEOUT)
    assert not list(temporary.glob("grauzone-*"))
    assert not (tmp_path / "grauzone.db").exists()
