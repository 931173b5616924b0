"""`python -m benchmarks.queue`: a small site alone, and among fifty sites with a million comments."""

import asyncio
import random
import statistics
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack
from functools import partial
from itertools import count, islice
from typing import Annotated, Any

import typer

from app.access.roles import DEFAULT_SITE
from app.access.service import COMMAND_LINE
from app.limits import MAX_BATCH_SIZE
from app.queue.claims.schemas import ClaimRequest
from app.queue.claims.service import claim
from app.queue.ranking.pages import read_page
from app.queue.ranking.schemas import Page, PageRequest
from app.sites.site import Span
from benchmarks.databases import PostgresOption
from benchmarks.installation import Installation, Job, open_installation, time_in_turns
from training.evaluate.tables import markdown_table

_WORDS = """die Regierung hat doch wieder nicht verstanden was wir hier eigentlich brauchen und das ist eine
Frechheit danke für den guten Artikel ihr Idioten solltet endlich zurücktreten Steuern Bahn Schule Rente
Gutmenschen Wahrheit leider immer dieselbe dumme Leier vielleicht morgen besser"""

_SITES = 50
_SMALL, _LARGE = "small", "large"


class Workload:
    """All comments stay pending, which is the hardest case."""

    def __init__(self, installation: Installation) -> None:
        self._installation = installation
        self._comments = _invented_comments()
        self._scores: list[float] = []

    async def fill(self, size: int, copies: Sequence[str]) -> None:
        self._scores = [comment["score"] for comment in await self._submit(DEFAULT_SITE, size)]
        await self._installation.copy_to(copies)

    async def jobs(self, site: str) -> dict[str, Job]:
        directory, filters = self._installation.directory, {site: "neutral"}

        # As the routes do it, but without HTTP, whose constant cost would flatter the ratios.
        async def page(**request: Any) -> Page:
            span = Span(await directory.open_all([site]))
            return await span.read(read_page, PageRequest(**request), filters)

        async def claim_one() -> None:
            span = Span(await directory.open_all([site]))
            await span.write(claim, COMMAND_LINE, ClaimRequest(), filters)

        deep = await page(max_score=statistics.quantiles(self._scores, n=10)[0])
        return {
            "first page of 50": page,
            "page nine tenths down": partial(page, cursor=deep.next_cursor),
            "newest 50": partial(page, order="newest"),
            "claim": claim_one,
            "batch of 1,000": partial(self._submit, site, min(len(self._scores), MAX_BATCH_SIZE)),
            "search that finds nothing": partial(page, text="Zwetschge"),
        }

    async def _submit(self, site: str, size: int) -> list[dict[str, Any]]:
        return await self._installation.submit(list(islice(self._comments, size)), site)


def _invented_comments() -> Iterator[dict[str, str]]:
    chance, words = random.Random(0), _WORDS.split()
    for number in count():
        yield {
            "id": f"comment-{number}",
            "text": " ".join(chance.choices(words, k=chance.randint(5, 40))),
            "author": f"reader-{chance.randrange(5_000)}",
            "thread": f"article-{chance.randrange(200)}",
        }


async def _measure(small: int, total: int, rounds: int, postgres: str | None) -> str:
    copies = total // small - 1
    others = [f"site-{number}" for number in range(min(_SITES - 3, copies - 2))]
    larges = [_LARGE] * (copies - 1 - len(others))
    rows = []
    async with AsyncExitStack() as stack:
        alone, shared = [Workload(await open_installation(stack, postgres)) for _ in range(2)]
        await alone.fill(small, [])
        await shared.fill(small, [_SMALL, *others, *larges])
        columns = [await alone.jobs(DEFAULT_SITE), await shared.jobs(_SMALL), await shared.jobs(_LARGE)]
        for name in columns[0]:
            slow = name.startswith(("batch", "search"))
            times = await time_in_turns([jobs[name] for jobs in columns], min(3, rounds) if slow else rounds)
            first, second, third = (f"{clock:.1f} ({processor:.1f})" for clock, processor in times)
            rows.append([name, first, second, f"{times[1][0] / times[0][0]:.2f}", third])
    among = f"among {len(others) + 3} sites, {total:,}"
    headings = [
        "ms (of this process's CPU)",
        f"{small:,} alone",
        among,
        "ratio",
        f"a site of {len(larges) * small:,}",
    ]
    return markdown_table(headings, rows)


def main(
    small: Annotated[int, typer.Option(min=10, help="Comments on the small site.")] = 10_000,
    total: Annotated[int, typer.Option(help="On all sites: four or more times --small.")] = 1_000_000,
    rounds: Annotated[int, typer.Option(min=1)] = 101,
    postgres: PostgresOption = None,
) -> None:
    if total < 4 * small:
        raise typer.BadParameter("take at least four times --small.", param_hint="--total")
    typer.echo(asyncio.run(_measure(small, total, rounds, postgres)))


if __name__ == "__main__":
    typer.run(main)
