"""Rows on explanations."""

import time
from collections.abc import Iterator, Sequence
from itertools import islice
from math import comb

import httpx
import numpy as np
from numpy.typing import NDArray

from app.filters.catalogue import DEFAULT_FILTER
from app.filters.protocol import Filter
from app.limits import MAX_TEXT_LENGTH
from app.text.words import normalise, split_words
from benchmarks.speed.bench import Bench, Result, compare_rates, within
from benchmarks.speed.comments import TWEET

_TIMED_TEXTS = 40
_CHECKED_TEXTS = 15
# Long enough that Grauzone samples, short enough to score every subset.
_CHECKED_WORDS = range(12, 16)
_LONG_TEXTS = 10
_INSULT = "Vollidiot"


def explain(bench: Bench) -> Iterator[Result]:
    neutral = bench.catalogue.get(DEFAULT_FILTER)
    timed = bench.comments[TWEET][:_TIMED_TEXTS]
    # Normalised, a text has the same words for both explainers.
    plain = (
        text for text in map(normalise, bench.comments[TWEET]) if len(split_words(text)) == len(text.split())
    )
    checked = list(islice((text for text in plain if len(text.split()) in _CHECKED_WORDS), _CHECKED_TEXTS))

    with bench.grauzone() as server, httpx.Client(base_url=server.url, timeout=60) as client:
        ours = [list(_word_values(client, text).values()) for text in checked]
        started = time.perf_counter()
        for text in timed:
            _word_values(client, text)
        rate = len(timed) / (time.perf_counter() - started)
    with bench.on_server_cores():
        theirs, baseline = _explain_in_keras(neutral, checked, timed)
    yield compare_rates("/explain, a tweet: shap's text explainer on Keras", rate, baseline, 5)

    exact = np.concatenate([_exact_values(neutral, text) for text in checked])
    error, their_error = (float(np.abs(np.concatenate(values) - exact).mean()) for values in (ours, theirs))
    ratio = error / their_error
    what = "/explain, mean distance from exact Shapley values: the same"
    yield Result(what, f"{error:.4f}", f"{their_error:.4f}", f"{ratio:.2f}", "≤ 1", ratio <= 1)


def explain_longest(bench: Bench) -> Iterator[Result]:
    tweets = bench.comments[TWEET][:5000]
    scores = bench.catalogue.get(DEFAULT_FILTER).score(tweets).score
    calm = (tweet for tweet, score in zip(tweets, scores, strict=True) if score < np.median(scores))
    seconds, ranked_first = [], 0
    with bench.grauzone() as server, httpx.Client(base_url=server.url, timeout=60) as client:
        _word_values(client, _INSULT)
        for place in range(_LONG_TEXTS):
            around = list(islice(calm, 200))
            around.insert(place * 8, f"Du {_INSULT}.")
            text = " ".join(around)[:MAX_TEXT_LENGTH]
            started = time.perf_counter()
            values = _word_values(client, text)
            seconds.append(time.perf_counter() - started)
            ranked_first += max(values, key=values.__getitem__) == text.index(_INSULT)
    yield within("/explain, 20,000 characters, slowest", max(seconds), 2, "s")
    what = "/explain, 20,000 characters: the one insult ranks first"
    yield Result(what, f"{ranked_first} of {_LONG_TEXTS}", target="all", met=ranked_first == _LONG_TEXTS)


def _word_values(client: httpx.Client, text: str) -> dict[int, float]:
    """By where each word starts."""
    tokens = client.post("/explain", json={"text": text}).raise_for_status().json()["tokens"]
    return {token["start"]: token["value"] for token in tokens}


def _explain_in_keras(
    neutral: Filter, checked: Sequence[str], timed: Sequence[str]
) -> tuple[list[NDArray[np.float64]], float]:
    import shap

    from training.student.recover import keras_scorer

    score = keras_scorer(neutral.folder)
    # No filter reads a mention, so this mask deletes a word. Without the space it would swallow the next.
    stock = shap.Explainer(lambda texts: score(list(texts)), shap.maskers.Text(r"\s+", mask_token="@absent "))
    values = [stock([text], silent=True).values[0] for text in checked]
    timed = [text for text in timed if len(text.split()) > 1]  # the stock explainer fails on a single word
    started = time.perf_counter()
    for text in timed:
        stock([text], silent=True)
    return values, len(timed) / (time.perf_counter() - started)


def _exact_values(chosen: Filter, text: str) -> NDArray[np.float64]:
    """By Shapley's own formula."""
    prepared = chosen.prepare(text)
    count = len(prepared.deciding)
    subsets = np.arange(2**count)
    present = (subsets[:, None] >> np.arange(count) & 1).astype(bool)
    scores = prepared.score(present).astype(np.float64)
    weights = np.array([1 / (count * comb(count - 1, size)) for size in range(count)])
    values = np.zeros(len(prepared.words))
    for column, word in enumerate(prepared.deciding):
        without = subsets[~present[:, column]]
        values[word] = weights[present[without].sum(axis=1)] @ (
            scores[without | 1 << column] - scores[without]
        )
    return values
