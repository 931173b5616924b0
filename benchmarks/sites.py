"""`python -m benchmarks.sites`: a small site alone, and among fifty sites with a million comments."""

import asyncio
import random
import statistics
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, closing
from functools import partial
from itertools import count
from secrets import token_hex
from typing import Annotated, Any

import httpx
import typer
from sqlalchemy import (
    Connection,
    Text,
    cast,
    func,
    insert,
    literal,
    select,
    true,
    union_all,
)

from app.access.keyring import Keyring
from app.access.roles import DEFAULT_SITE
from app.access.service import COMMAND_LINE
from app.limits import MAX_BATCH_SIZE
from app.queue.claims.schemas import ClaimRequest
from app.queue.claims.service import claim
from app.queue.ranking.pages import read_page
from app.queue.ranking.schemas import Page, PageRequest
from app.queue.tables import comments, ranks, texts
from app.server.application import create_app
from app.settings import Settings
from app.sites.directory import Directory
from app.sites.site import Span
from benchmarks.databases import PostgresOption, throwaway_database
from training.evaluate.tables import markdown_table

_WORDS = """die Regierung hat doch wieder nicht verstanden was wir hier eigentlich brauchen und das ist eine
Frechheit danke für den guten Artikel ihr Idioten solltet endlich zurücktreten Steuern Bahn Schule Rente
Gutmenschen Wahrheit leider immer dieselbe dumme Leier vielleicht morgen besser"""

SITES = 50
SMALL, LARGE = "small", "large"
_COPIED = ((comments, comments.c.number), (texts, texts.c.comment), (ranks, ranks.c.comment))

Job = Callable[[], Awaitable[object]]


class Installation:
    """The application on a database of its own. All comments are pending, which is the hardest case."""

    def __init__(self, directory: Directory, http: httpx.AsyncClient) -> None:
        self._directory = directory
        self._http = http
        self._chance = random.Random(0)
        self._ids = count()
        self._scores: list[float] = []

    async def fill(self, size: int, copies: Sequence[str]) -> None:
        """Submit `size` comments to `default`, and copy their rows to each site in `copies`."""
        for first in range(0, size, MAX_BATCH_SIZE):
            self._scores += await self._submit(DEFAULT_SITE, min(MAX_BATCH_SIZE, size - first))
        for name in set(copies):
            (await self._http.post("/sites", json={"name": name})).raise_for_status()
        if copies:
            await self._directory.database.write(_copy_comments, size, copies)
        await self._directory.database.write(_resume_after_copying)

    async def jobs(self, site: str) -> dict[str, Job]:
        filters = {site: "neutral"}

        # As the routes do it, but without HTTP, whose constant cost would flatter the ratios.
        async def page(**request: Any) -> Page:
            span = Span(await self._directory.open_all([site]))
            return await span.read(read_page, PageRequest(**request), filters)

        async def claim_one() -> None:
            span = Span(await self._directory.open_all([site]))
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

    async def _submit(self, site: str, size: int) -> list[float]:
        """Over HTTP, scoring included."""
        batch = [self._invent_comment() for _ in range(size)]
        reply = await self._http.post(
            "/queue/comments/batch", json={"comments": batch}, params={"site": site}
        )
        return [comment["score"] for comment in reply.raise_for_status().json()["comments"]]

    def _invent_comment(self) -> dict[str, str]:
        return {
            "id": f"comment-{next(self._ids)}",
            "text": " ".join(self._chance.choices(_WORDS.split(), k=self._chance.randint(5, 40))),
            "author": f"reader-{self._chance.randrange(5_000)}",
            "thread": f"article-{self._chance.randrange(200)}",
        }


def _copy_comments(connection: Connection, size: int, sites: Sequence[str]) -> None:
    """Each comment's copies lie side by side, so that every site is scattered over the tables as in life."""
    copies = union_all(
        *(
            select(literal(place).label("place"), literal(name).label("site"))
            for place, name in enumerate(sites)
        )
    ).subquery()
    for table, number in _COPIED:
        for index in table.indexes:
            index.drop(connection)
        columns: dict[str, Any] = {column.name: column for column in table.c if column is not texts.c.number}
        columns |= {"site": copies.c.site, number.name: size + number * len(sites) + copies.c.place}
        if table is comments:
            columns["id"] = comments.c.id + "-" + cast(copies.c.place, Text)
        rows = select(*columns.values()).join_from(table, copies, true()).order_by(number, copies.c.place)
        connection.execute(insert(table).from_select(list(columns), rows))
        for index in table.indexes:
            index.create(connection)


def _resume_after_copying(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.setval("comments_number_seq", func.max(comments.c.number))))
        # As autovacuum would have, had the comments come in over time.
        connection.exec_driver_sql("ANALYZE")


async def _open(stack: AsyncExitStack, postgres: str | None) -> Installation:
    """Without its background work, which would disturb the times."""
    url, key = stack.enter_context(throwaway_database(postgres)), token_hex()
    app = create_app(
        Settings.model_validate({"database_url": url, "database_timeout": 3_600, "admin_key": key})
    )
    stack.enter_context(closing(app.state.scoring))
    stack.enter_context(closing(app.state.database))
    app.state.keyring = Keyring(app.state.database, app.state.settings)
    headers = {"Authorization": f"Bearer {key}"}
    http = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost", headers=headers)
    return Installation(app.state.sites, await stack.enter_async_context(http))


async def _time_in_turns(jobs: list[Job], rounds: int) -> list[tuple[float, float]]:
    """Each job's median milliseconds on the clock and on this process's processor."""
    samples: list[list[tuple[float, float]]] = [[] for _ in jobs]
    for _ in range(rounds):
        for job, own in zip(jobs, samples, strict=True):
            clock, processor = time.perf_counter(), time.process_time()
            await job()
            own.append((1000 * (time.perf_counter() - clock), 1000 * (time.process_time() - processor)))
    return [(statistics.median(c for c, _ in own), statistics.median(p for _, p in own)) for own in samples]


async def _measure(small: int, total: int, rounds: int, postgres: str | None) -> str:
    copies = total // small - 1
    others = [f"site-{number}" for number in range(min(SITES - 3, copies - 2))]
    larges = [LARGE] * (copies - 1 - len(others))
    rows = []
    async with AsyncExitStack() as stack:
        alone, shared = await _open(stack, postgres), await _open(stack, postgres)
        await alone.fill(small, [])
        await shared.fill(small, [SMALL, *others, *larges])
        columns = [await alone.jobs(DEFAULT_SITE), await shared.jobs(SMALL), await shared.jobs(LARGE)]
        for name in columns[0]:
            slow = name.startswith(("batch", "search"))
            times = await _time_in_turns([jobs[name] for jobs in columns], min(3, rounds) if slow else rounds)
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
