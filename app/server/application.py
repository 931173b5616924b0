"""The application, put together from its packages."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from importlib.metadata import version

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline

from app.access.endpoints import router as keys_router
from app.access.rate_limits import RateLimits
from app.compat.endpoints import router as compat_router
from app.connectors.endpoints import router as connector_router
from app.console.endpoints import router as console_router
from app.db.database import Database
from app.db.lifespan import serving
from app.filters.catalogue import Catalogue
from app.http.abandoned import CancelAbandoned
from app.http.bodies import BodyLimits
from app.http.parameters import DECLARED_PARAMETERS_ONLY
from app.http.problems import problem_responses, send_errors_as_problems
from app.learning.endpoints import router as learning_router
from app.monitoring.endpoints import router as monitoring_router
from app.monitoring.metrics import Metrics
from app.monitoring.requests import RecordRequests
from app.queue.endpoints import router as queue_router
from app.scoring.endpoints import router as scoring_router
from app.scoring.explain_endpoints import router as explain_router
from app.scoring.service import ScoringService
from app.settings import Settings
from app.sites.directory import Directory
from app.sites.endpoints import router as sites_router

# Routes are tried in this order, so the busiest come first.
ROUTERS = (
    scoring_router,
    compat_router,
    explain_router,
    monitoring_router,
    queue_router,
    keys_router,
    sites_router,
    learning_router,
    connector_router,
    console_router,
)
# Other services' clients and browsers add parameters of their own. Scoring's router has the check itself.
_AS_THEY_ARE = (compat_router, console_router, scoring_router)


def create_app(settings: Settings, catalogue: Catalogue | None = None) -> FastAPI:
    app = FastAPIOffline(
        title="Grauzone",
        summary="Moderation of German comments, with filters that show their politics.",
        version=version("grauzone"),
        lifespan=_lifespan,
        responses=problem_responses(),
        generate_unique_id_function=lambda route: route.name,
        redoc_url=None,
        # FastAPI's own telemetry would record addresses and invalid input.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.settings = settings
    app.state.rate_limits = RateLimits(settings.rate_limits)
    app.state.metrics = metrics = Metrics()
    app.state.catalogue = catalogue or Catalogue.open(settings.filters_dir)
    app.state.scoring = ScoringService(app.state.catalogue, settings, metrics)
    app.state.database = Database(settings)
    app.state.sites = Directory(app.state.database, app.state.catalogue, settings)
    send_errors_as_problems(app)
    app.add_middleware(CancelAbandoned)
    app.add_middleware(BodyLimits, upload_seconds=settings.upload_seconds)
    app.add_middleware(RecordRequests, metrics=metrics)
    for router in ROUTERS:
        as_it_is = any(router is other for other in _AS_THEY_ARE)
        app.include_router(router, dependencies=[] if as_it_is else [DECLARED_PARAMETERS_ONLY])
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    with closing(app.state.scoring):
        async with serving(app.state.database):
            yield
