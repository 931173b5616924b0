"""Running the application under uvicorn, in one process or several."""

import gc
import os
from functools import partial
from tempfile import TemporaryDirectory

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from app.filters.catalogue import Catalogue
from app.http.heads import BoundedHeadProtocol
from app.http.logs import log_config
from app.server import create_app
from app.settings import Settings


def run_server(settings: Settings) -> None:
    config = uvicorn.Config(
        partial(_create_worker_app, settings),
        factory=True,
        host=settings.host,
        port=settings.port,
        workers=settings.workers,
        http=BoundedHeadProtocol,
        ws="none",
        lifespan="on",
        log_config=log_config(settings.log_level, settings.access_log),
        access_log=False,
        server_header=False,
        # Longer than proxies and clients keep a connection, so they never send on one that we are closing.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=settings.shutdown_seconds,
        # A worker that is only busy must not be taken for hung and killed.
        timeout_worker_healthcheck=60,
    )
    if settings.workers == 1:
        uvicorn.Server(config).run()
        return
    # Here a damaged folder is one line; in the workers it would be a traceback each.
    Catalogue.open(settings.filters_dir)
    with TemporaryDirectory(prefix="grauzone-metrics-") as metrics_folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = metrics_folder
        Multiprocess(config, [config.bind_socket()]).run()


def _create_worker_app(settings: Settings) -> FastAPI:
    app = create_app(settings)
    # Every full collection would walk all imported modules again, and pause each request meanwhile.
    gc.freeze()
    return app
