"""`python -m benchmarks.queue`: the queue with a million comments, beside one with ten thousand."""

import asyncio
import random
import statistics
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from functools import partial
from itertools import count
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory
from typing import Annotated, Any

import httpx
import typer
from sqlalchemy import Connection, create_engine, func, insert, make_url, select, true

from app.access.service import COMMAND_LINE
from app.limits import MAX_BATCH_SIZE
from app.queue.claims.schemas import ClaimRequest
from app.queue.claims.service import claim
from app.queue.ranking.pages import read_page
from app.queue.ranking.schemas import PageRequest
from app.queue.tables import anchors, comments, originals, ranks, texts
from app.server.application import create_app
from app.settings import Settings
from app.sites.site import Span
from training.evaluate.tables import markdown_table

_WORDS = """die Regierung hat doch wieder nicht verstanden was wir hier eigentlich brauchen und das ist eine
Frechheit danke für den guten Artikel ihr Idioten solltet endlich zurücktreten Steuern Bahn Schule Rente
Gutmenschen Wahrheit leider immer dieselbe dumme Leier vielleicht morgen besser"""

Job = Callable[[], Awaitable[object]]


class Site:
    """The application on a database of its own. All comments are pending, which is the hardest case."""

    def __init__(self, span: Span, http: httpx.AsyncClient) -> None:
        self._span = span
        self.http = http
        self._chance = random.Random(0)
        self._ids = count()

    async def send(self, batch: Sequence[dict[str, str]]) -> list[dict[str, Any]]:
        """Over HTTP, scoring included."""
        stored = []
        for first in range(0, len(batch), MAX_BATCH_SIZE):
            body = {"comments": batch[first : first + MAX_BATCH_SIZE]}
            reply = await self.http.post("/queue/comments/batch", json=body)
            stored += reply.raise_for_status().json()["comments"]
        return stored

    async def submit(self, size: int) -> list[float]:
        return [
            comment["score"] for comment in await self.send([self._invent_comment() for _ in range(size)])
        ]

    async def multiply(self, size: int, copies: int) -> None:
        """Copy the rows of the `size` comments that are stored, as if each copy had a text of its own."""
        database = self._span.sites[0].database
        for copy in range(1, copies):
            await database.write(_copy_comments, size, copy)
        await database.write(_copy_anchors, size, copies)
        await database.write(_resume_after_copying)

    async def fill(self, size: int, copies: int) -> dict[str, Job]:
        """Submit `size` comments, copy their rows, and return what is to be timed on them."""
        scores = await self.submit(size)
        await self.multiply(size, copies)

        def page(**request: Any) -> Job:
            return partial(self._span.read, read_page, PageRequest(**request), {"default": "neutral"})

        deep = PageRequest(max_score=statistics.quantiles(scores, n=10)[0])
        # Without HTTP, whose constant cost would flatter the ratios.
        return {
            "first page of 50": page(),
            "page nine tenths down": page(
                cursor=(await self._span.read(read_page, deep, {"default": "neutral"})).next_cursor
            ),
            "claim": partial(self._span.write, claim, COMMAND_LINE, ClaimRequest(), {"default": "neutral"}),
            "batch of 1,000": partial(self.submit, min(size, MAX_BATCH_SIZE)),
            "search that finds nothing": page(text="Zwetschge"),
        }

    def _invent_comment(self) -> dict[str, str]:
        return {
            "id": f"comment-{next(self._ids)}",
            "text": " ".join(self._chance.choices(_WORDS.split(), k=self._chance.randint(5, 40))),
            "author": f"reader-{self._chance.randrange(5_000)}",
            "thread": f"article-{self._chance.randrange(200)}",
        }


def _copy_comments(connection: Connection, size: int, copy: int) -> None:
    for number in (comments.c.number, texts.c.comment, ranks.c.comment, originals.c.number):
        table = number.table
        columns: dict[str, Any] = {column.name: column for column in table.c if column is not texts.c.number}
        columns[number.name] = number + copy * size
        if table is comments:
            columns["id"] = comments.c.id + f"-{copy}"
            columns["original"] = comments.c.original + copy * size
        connection.execute(
            insert(table).from_select(list(columns), select(*columns.values()).where(number <= size))
        )


def _copy_anchors(connection: Connection, size: int, copies: int) -> None:
    copy = select(comments.c.number).where(comments.c.number < copies).subquery().c.number
    rows = select(anchors.c.site, anchors.c.key + copy, anchors.c.original + copy * size)
    connection.execute(insert(anchors).from_select(list(anchors.c), rows.join(copy.table, true())))


def _resume_after_copying(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.setval("comments_number_seq", func.max(comments.c.number))))
        # As autovacuum would have, had the comments come in over time.
        connection.exec_driver_sql("ANALYZE")


@contextmanager
def _throwaway_database(postgres: str | None) -> Iterator[str]:
    if not postgres:
        with TemporaryDirectory() as folder:
            yield f"sqlite:///{Path(folder) / 'queue.db'}"
        return
    server, name = make_url(postgres).set(drivername="postgresql+psycopg"), f"benchmark_{token_hex(4)}"
    with create_engine(server, isolation_level="AUTOCOMMIT").connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        try:
            yield server.set(database=name).render_as_string(hide_password=False)
        finally:
            connection.exec_driver_sql(f"DROP DATABASE {name}")


async def open_site(stack: AsyncExitStack, postgres: str | None) -> Site:
    url, key = stack.enter_context(_throwaway_database(postgres)), token_hex()
    app = create_app(
        Settings.model_validate({"database_url": url, "database_timeout": 3_600, "admin_key": key})
    )
    await stack.enter_async_context(app.router.lifespan_context(app))
    headers = {"Authorization": f"Bearer {key}"}
    http = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost", headers=headers)
    return Site(Span(await app.state.sites.open_all()), await stack.enter_async_context(http))


async def time_in_turns(jobs: list[Job], rounds: int) -> list[tuple[float, float]]:
    """Each job's median milliseconds on the clock and on this process's processor."""
    samples: list[list[tuple[float, float]]] = [[] for _ in jobs]
    for _ in range(rounds):
        for job, own in zip(jobs, samples, strict=True):
            clock, processor = time.perf_counter(), time.process_time()
            await job()
            own.append((1000 * (time.perf_counter() - clock), 1000 * (time.process_time() - processor)))
    return [(statistics.median(c for c, _ in own), statistics.median(p for _, p in own)) for own in samples]


async def _measure(small: int, large: int, rounds: int, postgres: str | None) -> str:
    rows = []
    async with AsyncExitStack() as stack:
        few, many = [
            await (await open_site(stack, postgres)).fill(small, copies) for copies in (1, large // small)
        ]
        for name in few:
            slow = name.startswith(("batch", "search"))
            times = await time_in_turns([few[name], many[name]], 3 if slow else rounds)
            cells = [f"{clock:.1f} ({processor:.1f})" for clock, processor in times]
            rows.append([name, *cells, f"{times[1][0] / times[0][0]:.2f}"])
    return markdown_table(["ms (of this process's CPU)", f"{small:,}", f"{large:,}", "ratio"], rows)


def main(
    small: Annotated[int, typer.Option(min=10, help="Comments in the baseline.")] = 10_000,
    large: Annotated[int, typer.Option(min=10, help="A multiple of --small.")] = 1_000_000,
    rounds: Annotated[int, typer.Option(min=1)] = 101,
    postgres: Annotated[
        str | None,
        typer.Option(help="The URL of a server on which to make two databases, in place of SQLite."),
    ] = None,
) -> None:
    typer.echo(asyncio.run(_measure(small, large, rounds, postgres)))


if __name__ == "__main__":
    typer.run(main)
