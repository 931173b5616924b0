"""Rows on the rate of scoring."""

import csv
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice

from benchmarks.speed.bench import (
    Bench,
    Result,
    compare_rates,
    megabytes,
    processor_seconds,
    text_bodies,
    within,
)
from benchmarks.speed.comments import FEW_WORDS, TWEET, full_batches
from benchmarks.speed.traffic import Traffic, posts, send
from tests.servers import GRAUZONE

_CONNECTIONS = 32
_ROUNDS = 4
_GBERT_CHARACTERS_A_SECOND = 7_000
# A worker loads its detector of languages for the first foreign sentence.
_WARM_UP = ["Danke für den Artikel.", "Thank you for writing about this."]


def batch(bench: Bench) -> Iterator[Result]:
    from benchmarks.speed.gbert import Gbert

    gbert = Gbert(bench.workspace)
    gbert.rate(bench.comments[TWEET][-4:])
    for length, texts in bench.comments.items():
        mean_length = sum(map(len, texts)) / len(texts)
        with bench.on_server_cores():
            baseline = gbert.rate(texts[: 1 + int(bench.seconds * _GBERT_CHARACTERS_A_SECOND / mean_length)])
        yield compare_rates(f"/classify/batch, {length}: GBERT", _batch_rate(bench, texts), baseline, 100)


def classify(bench: Bench) -> Iterator[Result]:
    """Short texts only: on a long one the model is the whole cost, and an echo no baseline."""
    with bench.grauzone() as grauzone, bench.echo() as echo:
        for length in (FEW_WORDS, TWEET):
            texts = bench.comments[length]
            ours, theirs = (_traffic("/classify", text_bodies(cycle(texts))) for _ in range(2))
            _take_turns(bench, [(grauzone.url, ours), (echo.url, theirs)])
            yield compare_rates(f"/classify, {length}: echo", ours.rate, theirs.rate, 1 / 3)
            spread = ours.latency(99) / ours.latency(50)
            yield within(
                f"/classify, {length}: p99 over a median of {1e3 * ours.latency(50):.1f} ms", spread, 5, "×"
            )


def routes(bench: Bench) -> Iterator[Result]:
    with bench.grauzone() as server:
        for length, comments in bench.comments.items():
            texts = next(full_batches(comments))
            neutral = _traffic("/classify", text_bodies(cycle(texts)))
            # Perspective's format has a limit of its own, in bytes.
            fitting = cycle([text.encode()[:20_480].decode(errors="ignore") for text in texts])
            analyze = (
                {"comment": {"text": text}, "requestedAttributes": {"TOXICITY": {}}} for text in fitting
            )
            others = {
                "left": (_traffic("/classify", text_bodies(cycle(texts), filter="left")), 4 / 5),
                "right": (_traffic("/classify", text_bodies(cycle(texts), filter="right")), 4 / 5),
                "/compare": (_traffic("/compare", text_bodies(cycle(texts))), 1 / 3),
                "Perspective": (_traffic("/v1alpha1/comments:analyze", analyze), 2 / 3),
            }
            # Otherwise whichever route sent a text first would fill the word cache for the others.
            for name in ("neutral", "left", "right"):
                send(server.url, Traffic(posts("/classify/batch", [{"texts": texts, "filter": name}])))
            _take_turns(
                bench, [(server.url, kind) for kind in (neutral, *(kind for kind, _ in others.values()))]
            )
            for name, (traffic, share) in others.items():
                yield compare_rates(f"{name}, {length}: neutral", traffic.rate, neutral.rate, share)


def workers(bench: Bench) -> Iterator[Result]:
    """Batches leave the load generator next to nothing to do, so two cores are enough for this."""
    batches = list(
        posts("/classify/batch", ({"texts": part} for part in full_batches(bench.comments[TWEET])))
    )
    # Connections stay with the worker that accepted them, so there are enough to reach both.
    one, two = (Traffic(cycle(batches), connections=12) for _ in range(2))
    with bench.grauzone() as first, bench.grauzone(workers=2, cores=2) as second:
        second.wait_for_log(r"(?s)startup complete.*startup complete")
        # A round ends when each connection has its answer, and in a short one that wait would dominate.
        _take_turns(replace(bench, seconds=bench.seconds * 8), [(first.url, one), (second.url, two)])
    yield compare_rates("batches of tweets, two workers on two cores: one on one", two.rate, one.rate, 1.7)


def file(bench: Bench) -> Iterator[Result]:
    tweets = bench.comments[TWEET]
    rate, memory = _score_file(bench, bench.file_rows)
    _, less_memory = _score_file(bench, bench.file_rows // 5)
    baseline = _batch_rate(bench, list(islice(cycle(tweets), bench.file_rows)))
    yield compare_rates(f"grauzone score, {bench.file_rows:,} rows: /classify/batch", rate, baseline, 1)
    growth = memory / less_memory
    what = "grauzone score, peak memory: a fifth of the rows"
    yield Result(what, f"{memory:.0f} MB", f"{less_memory:.0f} MB", f"{growth:.2f}", "≤ 1.1", growth <= 1.1)


def _score_file(bench: Bench, rows: int) -> tuple[float, float]:
    path = bench.folder / f"{rows}.csv"
    with path.open("w", encoding="utf-8", newline="") as comments:
        csv.writer(comments).writerows([("id", "text"), *zip(range(rows), cycle(bench.comments[TWEET]))])
    with bench.on_server_cores():
        process = subprocess.Popen([*GRAUZONE, "score", path], stdout=subprocess.DEVNULL)
    peak = seconds = 0.0
    while process.poll() is None:
        seconds = processor_seconds(process.pid)
        peak = megabytes(process.pid, "VmHWM") or peak
        time.sleep(0.05)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return rows / seconds, peak


def _batch_rate(bench: Bench, texts: Sequence[str]) -> float:
    """Texts in a second of processor time, through a server that has seen none of them."""
    batches = list(full_batches(texts))
    traffic = Traffic(posts("/classify/batch", ({"texts": part} for part in batches)))
    with bench.grauzone() as server:
        send(server.url, Traffic(posts("/classify/batch", [{"texts": _WARM_UP}])))
        started = processor_seconds(server.process.pid)
        send(server.url, traffic)
        seconds = processor_seconds(server.process.pid) - started
    return len(traffic.latencies) * len(batches[0]) / seconds


def _traffic(route: str, bodies: Iterator[Mapping[str, object]]) -> Traffic:
    return Traffic(posts(route, bodies), _CONNECTIONS)


def _take_turns(bench: Bench, contenders: Sequence[tuple[str, Traffic]]) -> None:
    """After a warm-up, in short rounds, so that the machine's other work falls on all alike."""
    for url, traffic in contenders:
        send(url, Traffic(traffic.requests, traffic.connections), seconds=bench.seconds / _ROUNDS)
    for _ in range(_ROUNDS):
        for url, traffic in contenders:
            send(url, traffic, seconds=bench.seconds / _ROUNDS)
