"""Training away from the server: it would hold Python's lock against every request, and keep its memory."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

from app.learning.training.decided import Decided
from app.learning.training.verdict import Incumbent, Trial

_NICENESS = 5


async def trial_in_process(site: str, decided: Sequence[Decided], incumbent: Incumbent | None) -> Trial:
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    try:
        worker = await asyncio.wrap_future(pool.submit(_step_back))
        try:
            return await asyncio.wrap_future(pool.submit(_run, site, decided, incumbent))
        except asyncio.CancelledError:
            os.kill(worker, signal.SIGTERM)
            raise
    finally:
        pool.shutdown(wait=False)


def _step_back() -> int:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends this process.
    if sys.platform != "win32":
        os.nice(_NICENESS)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    return os.getpid()


def _end_with_the_server() -> None:
    """One that is killed cannot end this process."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)


def _run(site: str, decided: Sequence[Decided], incumbent: Incumbent | None) -> Trial:
    from app.learning.training.trial import run_trial

    return run_trial(site, decided, incumbent)
