"""Scoring any number of texts in batches, on several threads, in order and in constant memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from app.files.table import Row
from app.filters.protocol import THRESHOLD, Filter, Floats
from app.filters.together import score_together

Item = TypeVar("Item")
Result = TypeVar("Result")

# A filter runs texts of like length together, and finds more of them in a large batch.
_BATCH_TEXTS = 4_000
_BATCH_CHARACTERS = 1_000_000
_DECIMALS = 4


def batches(
    items: Iterable[Item], length: Callable[[Item], int], size: int = _BATCH_TEXTS
) -> Iterator[list[Item]]:
    """Batches of bounded size, whether the texts are many or long."""
    batch: list[Item] = []
    characters = 0
    for item in items:
        batch.append(item)
        characters += length(item)
        if len(batch) == size or characters >= _BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


def map_in_order(work: Callable[[Item], Result], items: Iterable[Item], threads: int) -> Iterator[Result]:
    """Like `Executor.map`, which would read all items before it gave the first result."""
    running: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        for item in items:
            running.append(pool.submit(work, item))
            if len(running) > threads:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()


def score_all(chosen: Filter, texts: Iterable[str]) -> Floats:
    scores = [chosen.score(batch).score for batch in batches(texts, len)]
    return np.concatenate(scores) if scores else np.empty(0, np.float32)


def added_columns(filters: Sequence[Filter]) -> list[str]:
    return [f"{column}_{chosen.folder.name}" for chosen in filters for column in ("score", "offensive")]


def score_rows(
    rows: Iterable[Row], filters: Sequence[Filter], threads: int
) -> Iterator[list[tuple[Row, Sequence[object]]]]:
    """Batches of rows, each with its values for `added_columns`. A row without text gets no score."""

    def score_batch(batch: list[Row]) -> list[tuple[Row, Sequence[object]]]:
        texts = [row.text for row in batch]
        columns: list[list[object]] = []
        for scores in score_together(filters, texts):
            columns += [rounded(scores.score).tolist(), scores.offensive.tolist()]
        blank = (None,) * len(columns)
        added = zip(*columns, strict=True)
        return [(row, values if row.text else blank) for row, values in zip(batch, added, strict=True)]

    return map_in_order(score_batch, batches(rows, lambda row: len(row.text)), threads)


def rounded(scores: Floats) -> NDArray[np.float64]:
    """Rounded for reading, but never up to the threshold, where score and verdict would disagree."""
    ceiling = np.where(scores < THRESHOLD, THRESHOLD - 10**-_DECIMALS, 1)
    return np.minimum(scores, ceiling).round(_DECIMALS)
