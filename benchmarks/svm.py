"""`python -m benchmarks.svm run`: the exported ensemble beside the same pipelines in scikit-learn."""

import random
import statistics
import string
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import typer

from app.cli.command_line import command_line
from app.explain.attribution import explain
from app.filters.catalogue import Catalogue
from app.filters.protocol import Filter
from app.filters.svm.filter import Voter
from app.filters.svm.tokens import Annotator, Token
from app.limits import MAX_BATCH_SIZE, MAX_TEXT_LENGTH
from app.text.words import split_words
from training.evaluate.tables import markdown_table
from training.options import open_corpora, read_data_options
from training.svm.data import Material
from training.svm.export import export_files
from training.svm.shipping import train_ensemble

Scorer = Callable[[Sequence[Sequence[Token]]], object]

_SINGLE_TEXTS = 100
_EXPLAINED_TWEETS = 50

cli = command_line("Measure what the filter `svm` costs.", read_data_options)


@cli.command()
def run(context: typer.Context) -> None:
    """Print Markdown tables in processor time. The baseline is trained first, unless the workspace has it."""
    corpora = open_corpora(context)
    tweets = [post.text for post in corpora.split("test", "germeval2019")[:MAX_BATCH_SIZE]]
    typer.echo(markdown_table(("", "ms"), _times(Catalogue.open().get("svm"), tweets)) + "\n")
    ensemble = train_ensemble(Material(corpora)).ensemble
    exported = Voter(export_files(ensemble).__getitem__)
    rates = _rates(tweets, exported.probabilities, ensemble.probabilities)
    typer.echo(markdown_table(("tweets a second", "`svm`", "scikit-learn", "ratio"), rates))


def _rates(tweets: Sequence[str], exported: Scorer, baseline: Scorer) -> Iterator[tuple[str, ...]]:
    # A new annotator has seen none of these words, so its caches flatter nothing.
    annotator = Annotator()
    annotator.annotate(split_words("Anfang"))
    texts: list[list[Token]] = []
    tagging = _seconds(lambda: texts.extend(annotator.annotate(split_words(tweet)) for tweet in tweets))
    scorers = (exported, baseline)
    batch = [min(_seconds(partial(score, texts)) for _ in range(3)) for score in scorers]
    alone = [sum(_seconds(partial(score, [text])) for text in texts[:_SINGLE_TEXTS]) for score in scorers]
    for what, count, (ours, theirs) in (
        ("in one batch, tagging left out", len(texts), batch),
        ("in one batch, with tagging", len(texts), [seconds + tagging for seconds in batch]),
        ("one at a time, tagging left out", _SINGLE_TEXTS, alone),
    ):
        yield what, f"{count / ours:,.0f}", f"{count / theirs:,.0f}", f"{theirs / ours:.1f}"


def _times(svm: Filter, tweets: Sequence[str]) -> Iterator[tuple[str, str]]:
    yield "the first score, which loads the filter", _milliseconds(_seconds(lambda: svm.score(["Anfang"])))
    explain(svm, "Ein Anfang")
    explanations = [_seconds(partial(explain, svm, tweet)) for tweet in tweets[:_EXPLAINED_TWEETS]]
    yield "explaining a tweet, median", _milliseconds(statistics.median(explanations))
    yield f"explaining a tweet, worst of {len(explanations)}", _milliseconds(max(explanations))
    shapes: dict[str, Callable[[int], str]] = {
        "comments": lambda size: " ".join(tweets[-size // 50 :])[:size],
        "random words": partial(_random_text, string.ascii_lowercase + " " * 4),
        "one word": partial(_random_text, string.ascii_lowercase),
        "emoji": partial(_random_text, "".join(map(chr, range(0x1F600, 0x1F650)))),
        "punctuation": partial(_random_text, string.punctuation),
    }
    for name, text in shapes.items():
        sizes = (MAX_TEXT_LENGTH // 10, MAX_TEXT_LENGTH)
        times = (_milliseconds(_seconds(partial(svm.score, [text(size)]))) for size in sizes)
        yield f"scoring {sizes[0]:,} and {sizes[1]:,} characters of {name}", " and ".join(times)
    yield "another thread's wait after a system call while tagging, mean", _milliseconds(_wait(svm))


def _wait(svm: Filter) -> float:
    """The processor time that tagging takes before a thread that gave up the interpreter has it back."""
    waits: list[float] = []
    with ThreadPoolExecutor(1) as pool:
        scoring = pool.submit(svm.score, [_random_text(string.ascii_uppercase + " ", MAX_TEXT_LENGTH)])
        while not scoring.done():
            waits.append(_seconds(partial(time.sleep, 0)))
    return statistics.mean(waits)


def _random_text(alphabet: str, size: int) -> str:
    return "".join(random.Random(size).choices(alphabet, k=size))


def _seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def _milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:,.0f}" if seconds >= 0.01 else f"{1000 * seconds:.1f}"


if __name__ == "__main__":
    cli()
