"""The application in this process, on a database that is quick to fill with a million comments."""

import statistics
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass
from secrets import token_hex
from typing import Any

import httpx
from sqlalchemy import (
    ColumnElement,
    Connection,
    Table,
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
from app.limits import MAX_BATCH_SIZE
from app.queue.tables import anchors, comments, originals, ranks, texts
from app.server.application import create_app
from app.settings import Settings
from app.sites.directory import Directory
from benchmarks.databases import throwaway_database

Job = Callable[[], Awaitable[object]]


@dataclass(frozen=True)
class Installation:
    directory: Directory
    http: httpx.AsyncClient

    async def submit(self, batch: Sequence[dict[str, str]], site: str = DEFAULT_SITE) -> list[dict[str, Any]]:
        """Over HTTP, scoring included."""
        stored = []
        for first in range(0, len(batch), MAX_BATCH_SIZE):
            body = {"comments": batch[first : first + MAX_BATCH_SIZE]}
            reply = await self.http.post("/queue/comments/batch", json=body, params={"site": site})
            stored += reply.raise_for_status().json()["comments"]
        return stored

    async def copy_to(self, sites: Sequence[str]) -> None:
        """Copy all comments once for each entry, as if each copy had a text of its own."""
        for name in set(sites) - {DEFAULT_SITE}:
            (await self.http.post("/sites", json={"name": name})).raise_for_status()
        if sites:
            await self.directory.database.write(_copy_comments, sites)
        await self.directory.database.write(_resume_after_copying)


def _copy_comments(connection: Connection, sites: Sequence[str]) -> None:
    """Each comment's copies lie side by side, so that every site is scattered over the tables as in life."""
    last: int = connection.execute(select(func.max(comments.c.number))).scalar_one()
    places = (
        select(literal(place).label("place"), literal(name).label("site")) for place, name in enumerate(sites)
    )
    copies = union_all(*places).subquery()

    def renumbered(number: ColumnElement[int]) -> ColumnElement[int]:
        return number * len(sites) + copies.c.place + last

    def copy(table: Table, order: str, **changed: ColumnElement[Any]) -> None:
        columns = {column.name: column for column in table.c if column is not texts.c.number}
        values = {**columns, "site": copies.c.site, order: renumbered(table.c[order]), **changed}
        rows = (
            select(*values.values()).join_from(table, copies, true()).order_by(table.c[order], copies.c.place)
        )
        for index in table.indexes:
            index.drop(connection)
        connection.execute(insert(table).from_select(list(values), rows))
        for index in table.indexes:
            index.create(connection)

    new_id = comments.c.id + "-" + cast(copies.c.place, Text)
    copy(comments, "number", id=new_id, original=renumbered(comments.c.original))
    copy(texts, "comment")
    copy(ranks, "comment")
    copy(originals, "number")
    copy(anchors, "original", key=anchors.c.key + copies.c.place + 1)


def _resume_after_copying(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.setval("comments_number_seq", func.max(comments.c.number))))
        # As autovacuum would have, had the comments come in over time.
        connection.exec_driver_sql("ANALYZE")


async def open_installation(stack: AsyncExitStack, postgres: str | None) -> Installation:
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


async def time_in_turns(jobs: list[Job], rounds: int) -> list[tuple[float, float]]:
    """Each job's median milliseconds on the clock and on this process's processor."""
    samples: list[list[tuple[float, float]]] = [[] for _ in jobs]
    for _ in range(rounds):
        for job, own in zip(jobs, samples, strict=True):
            clock, processor = time.perf_counter(), time.process_time()
            await job()
            own.append((1000 * (time.perf_counter() - clock), 1000 * (time.process_time() - processor)))
    return [(statistics.median(c for c, _ in own), statistics.median(p for _, p in own)) for own in samples]
