import sys

import httpx

from tests.servers import ADMIN_KEY, as_variables, default_settings, running_uvicorn

SECRET = "streng-geheim"
# The real server, but for a fault that quotes its input, as many exceptions do.
FAULTY_SERVER = """
import app.scoring.lane
from app.cli import cli

def classify(chosen, texts, working=app.scoring.lane.classify):
    try:
        return [float(text) for text in texts if "Fehler" in text] or working(chosen, texts)
    except ValueError as error:
        raise ExceptionGroup(str(texts), [error]) from error

app.scoring.lane.classify = classify
cli(["serve", "--port=0"])
"""


def test_no_text_query_or_key_reaches_the_log_on_any_path(tmp_path):
    variables = as_variables(default_settings(tmp_path) | {"access_log": True})
    comment = {"id": SECRET, "text": SECRET, "author": SECRET}
    decision = {"action": "reject", "revision": 99, "reason": SECRET}
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket"}
    with (
        running_uvicorn([sys.executable, "-c", FAULTY_SERVER], variables, tmp_path) as server,
        httpx.Client(
            base_url=server.url, headers={"Authorization": f"Bearer {ADMIN_KEY}"}, timeout=60
        ) as client,
    ):
        responses = [
            client.post(f"/classify?key={SECRET}", json={"text": SECRET}),
            client.post("/classify", json={"text": SECRET}, headers={"Authorization": f"Bearer {SECRET}"}),
            client.post("/classify", json={"text": SECRET * 2000}),
            client.post(
                "/classify", content=f'{{"text": {SECRET}', headers={"Content-Type": "application/json"}
            ),
            client.get("/explain", params={"text": SECRET, "filter": SECRET}),
            client.get(f"/{SECRET}", headers=upgrade),
            client.post("/queue/comments", json=comment),
            client.post(f"/queue/comments/{SECRET}/decision", json=decision),
            client.post("/classify", json={"text": f"Fehler {SECRET}"}),
        ]

    assert [response.status_code for response in responses if response.is_error] == [
        422,
        401,
        422,
        400,
        422,
        404,
        409,
        500,
    ]
    assert responses[-1].headers["content-type"] == "application/problem+json"
    assert SECRET not in responses[-1].text
    log = server.log()
    assert "POST /classify 500" in log
    assert "in classify" in log
    assert "ValueError" in log
    assert SECRET not in log
    assert ADMIN_KEY not in log
