"""Running the application under uvicorn, in one process or several."""

import ctypes
import gc
import os
import platform
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from tempfile import TemporaryDirectory
from threading import Thread

import uvicorn
from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from app.http.bodies import stall_seconds
from app.http.connections import BoundedProtocol
from app.http.logs import log_config
from app.server.application import create_app
from app.server.first_key import offer_first_key
from app.settings import Settings
from app.text.language import load_identifier

_M_ARENA_MAX = -8  # from glibc's malloc.h
_UNREAD_REPLY_SECONDS = 60


def run_server(settings: Settings, visitor: Callable[[str], None] | None = None) -> None:
    """Serve until a signal comes. `visitor` runs beside the server, and is given its address."""
    # After a clean shutdown uvicorn raises the signal again, which by default would skip all tidying up.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    config = _configure(settings)
    # Either way, a damaged filter or a bad setting stops the start here, before anything listens.
    if settings.workers == 1:
        config.load()
    else:
        # A trial, since the supervisor would start a failing worker again for ever.
        create_app(settings)
    with config.bind_socket() as listener, suppress(KeyboardInterrupt):
        _guard_against_stalled_clients(listener)
        listener.listen(config.backlog)
        offer_first_key(settings)
        if visitor:
            Thread(target=visitor, args=[_local_url(listener)], daemon=True).start()
        if not (_run_one if settings.workers == 1 else _run_several)(config, listener):
            sys.exit(STARTUP_FAILURE)


def _guard_against_stalled_clients(listener: socket.socket) -> None:
    if sys.platform == "linux":
        import resource

        # Each connection is a file, and the usual soft limit of 1,024 is soon reached.
        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_REPLY_SECONDS * 1000)


def _run_one(config: uvicorn.Config, listener: socket.socket) -> bool:
    server = uvicorn.Server(config)
    server.run([listener])
    return server.started


def _run_several(config: uvicorn.Config, listener: socket.socket) -> bool:
    supervisor = Multiprocess(config, [listener])
    with TemporaryDirectory(prefix="grauzone-metrics-") as metrics_folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = metrics_folder
        supervisor.run()
    return all(worker.exitcode != STARTUP_FAILURE for worker in supervisor.processes)


def _configure(settings: Settings) -> uvicorn.Config:
    return uvicorn.Config(
        partial(_create_worker_app, settings),
        factory=True,
        host=settings.host,
        port=settings.port,
        workers=settings.workers,
        root_path=settings.root_path,
        http=partial(BoundedProtocol, stall_seconds(settings.upload_seconds)),  # type: ignore[arg-type]
        # Nothing is granted by a forwarded address or scheme, so a proxy is believed wherever it runs.
        forwarded_allow_ips="*",
        ws="none",
        lifespan="on",
        log_config=log_config(settings.log_level, settings.access_log),
        access_log=False,
        server_header=False,
        # Longer than proxies and clients keep a connection, so they never send on one that we are closing.
        timeout_keep_alive=125,
        timeout_graceful_shutdown=settings.shutdown_seconds,
        # A worker that is only busy must not be taken for hung and killed.
        timeout_worker_healthcheck=60,
    )


def _create_worker_app(settings: Settings) -> FastAPI:
    # Where it is installed, shap would import it for plots that a server never draws.
    sys.modules["matplotlib"] = None  # type: ignore[assignment]
    if platform.libc_ver()[0] == "glibc":
        # Otherwise each thread keeps a heap of its own, and none can use what another has freed.
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    app = create_app(settings)
    # One of the first few comments needs it, and every request would wait while it loads.
    load_identifier()
    # Every full collection would walk all imported modules again, and pause each request meanwhile.
    gc.freeze()
    # A batch makes thousands of tuples that live until it ends, so frequent collections find nothing.
    gc.set_threshold(20_000)
    return app


def _local_url(listener: socket.socket) -> str:
    address, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
