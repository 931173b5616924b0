"""A load generator that leaves the processor to the server: httpx costs more than a request to it."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import numpy as np
import orjson
import uvloop


@dataclass
class Traffic:
    """Requests over `connections`, each of which sends its next when the last is answered."""

    requests: Iterator[bytes]
    connections: int = 1
    pause: float = 0
    latencies: list[float] = field(default_factory=list)
    """Of the requests that succeeded."""
    statuses: Counter[int] = field(default_factory=Counter)
    seconds: float = 0

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    def latency(self, percentile: float) -> float:
        return float(np.percentile(self.latencies, percentile))


def posts(route: str, bodies: Iterable[object]) -> Iterator[bytes]:
    head = f"POST {route} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n".encode()
    for body in map(orjson.dumps, bodies):
        yield b"%sContent-Length: %d\r\n\r\n%s" % (head, len(body), body)


def get(route: str) -> bytes:
    return f"GET {route} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode()


def send(url: str, *kinds: Traffic, seconds: float = float("inf")) -> None:
    """All kinds at once, until their requests or the time run out. A further call adds to their counts."""

    async def send_kind(traffic: Traffic) -> None:
        started = time.perf_counter()
        await asyncio.gather(*(_connect(url, traffic, started + seconds) for _ in range(traffic.connections)))
        traffic.seconds += time.perf_counter() - started

    async def send_all() -> None:
        await asyncio.gather(*map(send_kind, kinds))

    uvloop.run(send_all())


async def _connect(url: str, traffic: Traffic, deadline: float) -> None:
    address = urlsplit(url)
    reader, writer = await asyncio.open_connection(address.hostname, address.port)
    while time.perf_counter() < deadline and (request := next(traffic.requests, None)):
        sent = time.perf_counter()
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(_header(head, b"content-length")))
        status = int(head.split(maxsplit=2)[1])
        traffic.statuses[status] += 1
        if status == 200:
            traffic.latencies.append(time.perf_counter() - sent)
        elif status != 503:
            raise RuntimeError(f"{request.split()[1]!r} got {status}: {body!r}")
        if pause := traffic.pause if status == 200 else float(_header(head, b"retry-after")):
            await asyncio.sleep(pause)
    writer.close()


def _header(head: bytes, name: bytes) -> bytes:
    return head.partition(name + b": ")[2].partition(b"\r")[0]
