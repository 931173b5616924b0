import asyncio

import httpx
from starlette.responses import StreamingResponse

from tests.app.db.test_turns import Search
from tests.servers import TIMEOUT
from tests.sites import eventually


def test_a_caller_who_hangs_up_stops_the_query(make_client):
    client, search, sent = make_client(database_timeout=TIMEOUT), Search(), []
    messages = iter([{"type": "http.request"}, {"type": "http.disconnect"}])

    @client.app.get("/search")
    async def search_for_ever():
        await client.app.state.database.read(search)

    async def receive():
        await asyncio.to_thread(eventually, lambda: search.begun)
        return next(messages)

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "GET", "path": "/search", "query_string": b"", "headers": []}
    client.portal.call(client.app, scope, receive, send)

    assert sent[0]["status"] == 499
    eventually(lambda: len(search.ended) == len(search.begun))


def test_a_streamed_reply_may_take_longer_than_a_request_may(make_client):
    app = make_client(upload_seconds=0.01).app

    async def lines():
        for _ in range(3):
            await asyncio.sleep(0.02)
            yield b"."

    @app.get("/stream")
    async def stream():
        await asyncio.sleep(0.02)
        return StreamingResponse(lines())

    caller = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost")
    assert asyncio.run(caller.get("/stream")).text == "..."
