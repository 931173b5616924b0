import sys

import httpx
import pytest

from tests.servers import TIMEOUT
from tests.sites import User, eventually


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_the_demo_signs_in_to_a_filled_queue_and_leaves_nothing_behind(start_server, tmp_path, monkeypatch):
    temporary = tmp_path / "temporary"
    temporary.mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    server = start_server("--demo")

    key = server.wait_for_log(r"#key=(\S+)\n")[1]
    with httpx.Client(base_url=server.url, timeout=TIMEOUT) as http:
        visitor = User(http, key)
        queues = [visitor.get("/queue", site=site)["comments"] for site in ("default", "sport")]
        raised = {signal["name"] for queue in queues for comment in queue for signal in comment["signals"]}
        assert raised >= {"link", "personal_data", "words", "repeat", "author"}
        assert any(comment["under_review"] and comment["status"] == "rejected" for comment in queues[0])
        assert eventually(lambda: visitor.get("/queue/learning")["active"])
        insinuation = "Wer hat die Redaktion für diesen Jubelartikel über den Haushalt bezahlt?"
        neutral = visitor.post("/classify", text=insinuation)["score"]
        eventually(
            lambda: visitor.post("/classify", text=insinuation, filter="learned.default")["score"] > neutral
        )
    assert list(temporary.glob("grauzone-*"))

    server.process.terminate()
    server.process.wait(TIMEOUT)
    assert not list(temporary.glob("grauzone-*"))
    assert not (tmp_path / "grauzone.db").exists()
