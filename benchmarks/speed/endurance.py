"""Rows on starting, on memory, and on load and texts that are meant to be too much."""

import statistics
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, repeat

from app.limits import MAX_TEXT_LENGTH
from benchmarks.speed.bench import Bench, Result, megabytes, text_bodies, within
from benchmarks.speed.comments import LONGEST, TWEET, full_batches
from benchmarks.speed.traffic import Traffic, get, posts, send
from tests.servers import GRAUZONE

_CORAL_PATIENCE = 0.8
_HOSTILE_UNITS = {
    "one endless word": "Donaudampfschiff",
    "only emoji": "😡🤬👍🏽🇩🇪",
    "only combining marks": "\u0301\u0308",
    "only @": "@",
    "only open tags": "<a b=",
    "spelled-out letters": "a b ",
}


def footprint(bench: Bench) -> Iterator[Result]:
    tweets = bench.comments[TWEET]
    starts, helps = [], []
    for _ in range(3):
        started = time.perf_counter()
        with bench.grauzone() as server:
            send(server.url, Traffic(posts("/classify", text_bodies(tweets[:1]))))
            starts.append(time.perf_counter() - started)
        started = time.perf_counter()
        subprocess.run([*GRAUZONE, "--help"], stdout=subprocess.DEVNULL, check=True)
        helps.append(time.perf_counter() - started)
    yield within("start to first score", statistics.median(starts), 2, "s")
    yield within("grauzone --help", statistics.median(helps), 0.3, "s")

    with bench.grauzone() as server:
        for name in bench.catalogue.names:
            send(server.url, Traffic(posts("/classify/batch", [{"texts": tweets[:1000], "filter": name}])))
            send(
                server.url, Traffic(posts("/explain", text_bodies(bench.comments[LONGEST][:1], filter=name)))
            )
            yield within(
                f"a worker's peak memory, after using {name}",
                megabytes(server.process.pid, "VmHWM"),
                500,
                "MB",
            )


def shapes(bench: Bench) -> Iterator[Result]:
    with bench.grauzone() as server:
        send(server.url, Traffic(posts("/explain", text_bodies(["Hallo"]))))
        for route in ("/classify", "/explain"):
            for shape, unit in _HOSTILE_UNITS.items():
                short, long = (
                    Traffic(posts(route, text_bodies([(unit * length)[:length]] * 5)))
                    for length in (MAX_TEXT_LENGTH // 10, MAX_TEXT_LENGTH)
                )
                send(server.url, short)
                send(server.url, long)
                ratio = long.latency(50) / short.latency(50)
                times = (f"{1e3 * traffic.latency(50):.1f} ms" for traffic in (long, short))
                what = f"{route}, {shape}: 20,000 and 2,000 characters"
                yield Result(what, next(times), next(times), f"{ratio:.1f}", "≤ 12", ratio <= 12)


def load(bench: Bench) -> Iterator[Result]:
    """On a fresh worker, so its first explanation falls into the load."""
    with bench.grauzone() as server:
        yield from _saturate(bench, server.url, 8 * bench.seconds)


def soak(bench: Bench) -> Iterator[Result]:
    with bench.grauzone() as server, ThreadPoolExecutor(1) as thread:
        results = thread.submit(_saturate, bench, server.url, bench.soak_seconds)
        memory = []
        for _ in range(100):
            time.sleep(bench.soak_seconds / 100)
            memory.append(megabytes(server.process.pid))
        yield from results.result()
    early, late = statistics.mean(memory[25:50]), statistics.mean(memory[75:])
    what = f"memory over {bench.soak_seconds:g} s of that: last and second quarter"
    yield Result(
        what, f"{late:.0f} MB", f"{early:.0f} MB", f"{late / early:.2f}", "≤ 1.05", late / early <= 1.05
    )


def _saturate(bench: Bench, url: str, seconds: float) -> list[Result]:
    tweets = bench.comments[TWEET]
    singles = Traffic(posts("/classify", text_bodies(cycle(tweets))), connections=2, pause=0.02)
    health = Traffic(repeat(get("/healthz")), pause=0.1)
    batches = Traffic(posts("/classify/batch", ({"texts": part} for part in cycle(full_batches(tweets)))), 32)
    explanations = Traffic(
        posts("/explain", text_bodies(cycle(tweets[:200] + bench.comments[LONGEST][:20]))), 48
    )
    send(url, singles, health, batches, explanations, seconds=seconds)
    return [
        within("saturated: slowest /classify", singles.latency(100), _CORAL_PATIENCE, "s"),
        within("saturated: slowest /healthz", health.latency(100), _CORAL_PATIENCE, "s"),
        within("saturated: /classify refused", singles.statuses[503], 0, "times"),
        *(
            Result(
                f"saturated: {name}",
                f"{traffic.statuses[200]:,} answered, {traffic.statuses[503]:,} told to retry",
            )
            for name, traffic in (("batches", batches), ("explanations", explanations))
        ),
    ]
