import asyncio
from contextlib import suppress

from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.errors import Problem

_CLIENT_CLOSED_REQUEST = 499  # as nginx counts it


class CancelAbandoned:
    """Cancels a GET whose caller has hung up, and with it the query that it waits for.

    Other methods may change something, and run to their end. A reply that streams notices by itself.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET":
            await self._app(scope, receive, send)
            return
        patience = asyncio.timeout(None)

        async def watch() -> None:
            # A body that is refused says nothing of the caller, and no GET reads one.
            with suppress(Problem):
                while (await receive())["type"] != "http.disconnect":
                    pass
                patience.reschedule(0)

        async def send_and_stop_watching(message: Message) -> None:
            watcher.cancel()
            await send(message)

        watcher = asyncio.create_task(watch())
        try:
            async with patience:
                await self._app(scope, receive, send_and_stop_watching)
        except TimeoutError:
            if not patience.expired():
                raise
            # Nobody reads it, but the metrics count it.
            await Response(status_code=_CLIENT_CLOSED_REQUEST)(scope, receive, send)
        finally:
            watcher.cancel()
