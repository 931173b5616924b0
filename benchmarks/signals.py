"""`python -m benchmarks.signals`: what the signals find, what they hold wrongly, and what they cost."""

import asyncio
import random
import statistics
import time
import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import AsyncExitStack
from datetime import timedelta
from itertools import islice
from pathlib import Path
from typing import Annotated, Any
from unittest.mock import patch

import typer

from app.access.roles import DEFAULT_SITE
from app.db.columns import now
from app.limits import MAX_BATCH_SIZE, MAX_TEXT_LENGTH
from app.signals.detection import text_signals
from app.signals.likeness import STORED_ANCHORS, likeness_of, resemblance
from app.signals.reading import read_words
from app.signals.rules import Rules, WordList
from benchmarks.databases import PostgresOption
from benchmarks.installation import open_installation, time_in_turns
from training.corpora.post import stable_fraction
from training.evaluate.tables import markdown_table
from training.options import open_corpora, read_data_options

_EXAMPLES = Path(__file__).with_name("signal_examples.toml")
_HOSTILE = (
    "a", "a.", "a-", "a--", "a . ", "@", "a@", "a at ", "www.", "http://", "http://a@", "a[.]", "a.de ",
    "0", "0 ", "030 ", "+49 ", "null ", "DE12 ", "DE12 34567 ", "1 ", "Aweg 1 ", "Ae Weg 1, ",
    "wette ", "w*t-e ", "ｗ", "<b>", "> a\n",
)  # fmt: skip
_FIRST = 10_000

cli = typer.Typer(add_completion=False, callback=read_data_options)


@cli.command()
def examples(
    held_out: Annotated[bool, typer.Option(help="Not to be run while changing patterns.")] = False,
) -> None:
    """How many invented examples get their signal, or none if they are harmless."""
    kinds = tomllib.loads(_EXAMPLES.read_text("utf-8"))
    rules = Rules(word_lists={"listed": WordList(entries=kinds.pop("listed"))})
    rows = []
    for kind, all_cases in kinds.items():
        cases = [case for case in all_cases if (stable_fraction(str(case)) >= 0.5) == held_out]
        missed = [case for case in cases if not _is_met(kind, case, rules)]
        rows.append([kind, f"{len(cases) - len(missed)} of {len(cases)}", "; ".join(map(repr, missed))])
    typer.echo(markdown_table(["kind", "right", "missed"], rows))


def _is_met(kind: str, case: Any, rules: Rules) -> bool:
    if kind == "repeat":
        first, copy = (likeness_of(text, read_words(text)) for text in case)
        if not (first and copy):
            return False
        found = set(first.anchors_by(None)[:STORED_ANCHORS]).intersection(copy.anchors_by(None))
        return bool(found and resemblance(first.sketch, copy.sketch))
    raised = {signal.facts.get("kind", signal.name) for signal in text_signals(case, read_words(case), rules)}
    return not raised if kind == "harmless" else kind in raised


@cli.command()
def harmless(context: typer.Context) -> None:
    """GermEval 2021's comments that are not toxic and have no link, each file submitted as one day's."""
    for split in ("validation", "test"):
        texts = [
            post.text
            for post in open_corpora(context).load("germeval2021")
            if post.split == split and not post.labels["toxic"]
            if "http" not in post.text and "www." not in post.text
        ]
        replies = asyncio.run(_submit_to_a_new_site(texts))
        signalled = sum(bool(reply["signals"]) for reply in replies)
        holds = Counter(hold for reply in replies for hold in reply["holds"])
        typer.echo(f"{split}: {signalled} of {len(texts)} get a signal. Holds: {dict(holds)}")


async def _submit_to_a_new_site(texts: list[str]) -> list[dict[str, Any]]:
    async with AsyncExitStack() as stack:
        installation = await open_installation(stack, None)
        return await installation.submit(
            [{"id": str(index), "text": text} for index, text in enumerate(texts)]
        )


@cli.command()
def intake(
    context: typer.Context,
    stored: Annotated[int, typer.Option(min=_FIRST, help="Copies of the first 10,000.")] = 1_000_000,
    postgres: PostgresOption = None,
) -> None:
    """A batch of tweets under a list of 10,000 words, in turns with one for which signals are cut out."""
    posts = open_corpora(context).load("germeval2018", "germeval2019", "harmful-content")
    texts = sorted({post.text for post in posts}, key=stable_fraction)
    (clock, processor), (bare_clock, bare_processor) = asyncio.run(_time_batches(texts, stored, postgres))
    rows = [
        ["clock", f"{bare_clock:.0f}", f"{clock:.0f}", f"{bare_clock / clock:.0%}"],
        ["processor", f"{bare_processor:.0f}", f"{processor:.0f}", f"{bare_processor / processor:.0%}"],
    ]
    typer.echo(markdown_table(["ms for 1,000", "without signals", "with", "rate"], rows))


async def _time_batches(texts: list[str], stored: int, postgres: str | None) -> list[tuple[float, float]]:
    chance = random.Random(0)
    fresh = (
        {"id": str(index), "text": text, "author": f"reader-{chance.randrange(5_000)}"}
        for index, text in enumerate(texts)
    )
    async with AsyncExitStack() as stack:
        installation = await open_installation(stack, postgres)
        rules = {"word_lists": {"listed": {"entries": list(_invented_words())}}}
        (
            await installation.http.put("/sites/default/policy", json={"revision": 0, "rules": rules})
        ).raise_for_status()
        days = (now() - timedelta(days=chance.uniform(1, 365)) for _ in range(_FIRST))
        await installation.submit([next(fresh) | {"created_at": day.isoformat()} for day in days])
        await installation.copy_to([DEFAULT_SITE] * (stored // _FIRST - 1))

        async def send() -> None:
            await installation.submit(list(islice(fresh, MAX_BATCH_SIZE)))

        async def send_bare() -> None:
            with patch.multiple(
                "app.queue.intake.service",
                screen=lambda texts, _: dict.fromkeys(texts),
                find_originals=lambda _, screened, authors: [None] * len(screened),
                raise_signals=lambda _, states, screened: [[]] * len(screened),
            ):
                await send()

        return await time_in_turns([send, send_bare], rounds=7)


@cli.command()
def hostile() -> None:
    """Processor time for texts made to be slow, at a quarter of the longest length and at all of it."""
    rules = Rules(word_lists={"listed": WordList(entries=("wette", "*ett*", *_invented_words()))})
    rows = []
    for part in _HOSTILE:
        short, long = (
            _milliseconds((part * size)[:size], rules) for size in (MAX_TEXT_LENGTH // 4, MAX_TEXT_LENGTH)
        )
        rows.append([repr(part), f"{short:.1f}", f"{long:.1f}", f"{long / short:.1f}"])
    typer.echo(markdown_table(["repeated", "ms, a quarter", "ms, longest", "ratio"], rows))


def _milliseconds(text: str, rules: Rules) -> float:
    times = []
    for _ in range(3):
        start = time.process_time()
        words = read_words(text)
        text_signals(text, words, rules)
        likeness_of(text, words)
        times.append(1000 * (time.process_time() - start))
    return statistics.median(times)


def _invented_words(count: int = 10_000) -> Iterator[str]:
    chance = random.Random(0)
    for _ in range(count):
        yield "".join(chance.choices("aeioubdfghklmnprstw", k=chance.randint(6, 12))) + chance.choice(
            ["", "*"]
        )


if __name__ == "__main__":
    cli()
