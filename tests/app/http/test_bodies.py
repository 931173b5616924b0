import asyncio

import httpx
import pytest

from app.limits import MAX_BODY_BYTES

MEBIBYTE = 2**20


class Upload:
    """A body in chunks, which notes how many the server asked for."""

    def __init__(self, chunk, count, then_wait_for=None):
        self._chunk, self._count, self._gate = chunk, count, then_wait_for
        self.taken = 0
        self.sent = asyncio.Event()

    async def __aiter__(self):
        for _ in range(self._count):
            self.taken += 1
            yield self._chunk
        self.sent.set()
        if self._gate:
            await self._gate.wait()
        yield b'{"texts": ["Hallo"]}'


@pytest.fixture
def post(make_client):
    def with_settings(**settings):
        transport = httpx.ASGITransport(make_client(**settings).app)
        client = httpx.AsyncClient(transport=transport, base_url="http://localhost")
        return lambda body, **headers: client.post(
            "/classify/batch", content=body, headers={"Content-Type": "application/json", **headers}
        )

    return with_settings


@pytest.mark.parametrize(
    ("chunk", "headers", "taken", "cause"),
    [
        (b" ", {"Content-Length": str(MAX_BODY_BYTES + 1)}, 0, "larger than 8 MiB"),
        (b" ", {}, 9, "larger than 8 MiB"),
        (b"[", {}, 1, "JSON"),
    ],
    ids=["declared", "chunked", "nested"],
)
def test_a_body_past_a_limit_is_refused_without_reading_on(post, chunk, headers, taken, cause):
    upload = Upload(chunk * MEBIBYTE, 100)

    response = asyncio.run(post()(upload, **headers))

    assert (response.status_code, upload.taken) == (413, taken)
    assert cause in response.json()["detail"]


def test_a_body_of_the_largest_size_is_accepted(post):
    body = b'{"texts": ["Hallo"]}'.ljust(MAX_BODY_BYTES)
    assert asyncio.run(post()(body)).status_code == 200


def test_an_upload_that_stalls_is_given_up(post):
    assert asyncio.run(post(upload_seconds=0.01)(Upload(b" ", 1, asyncio.Event()))).status_code == 408


def test_large_uploads_share_a_bounded_memory_that_small_ones_do_not_need(post):
    send = post()

    async def scenario():
        finish = asyncio.Event()
        uploads = [Upload(b" " * MEBIBYTE, 7, finish) for _ in range(3)]
        held = asyncio.gather(*map(send, uploads))
        await asyncio.gather(*(upload.sent.wait() for upload in uploads))
        refused = await send(Upload(b" " * MEBIBYTE, 7))
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "1")
        assert (await send(Upload(b" ", 1))).status_code == 200
        finish.set()
        assert [response.status_code for response in await held] == [200] * 3
        assert (await send(Upload(b" " * MEBIBYTE, 7))).status_code == 200

    asyncio.run(scenario())
