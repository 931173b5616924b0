from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI

from app.access.dependencies import Admin, CatalogueDep
from app.connectors import service
from app.connectors.gauges import REFRESH_SECONDS, Gauges
from app.connectors.schemas import Connector, ConnectRequest
from app.connectors.supervisor import TEND_SECONDS, Supervisor
from app.db.background import repeating
from app.sites.dependencies import SiteDep
from app.sites.jobs import for_each_site


@asynccontextmanager
async def _background_work(app: FastAPI) -> AsyncIterator[None]:
    supervisor = Supervisor(app.state.sites, app.state.scoring)
    gauges = Gauges(app.state.metrics.registry)
    try:
        async with (
            repeating(supervisor.tend, TEND_SECONDS),
            for_each_site(app.state.sites, gauges.refresh, REFRESH_SECONDS),
        ):
            yield
    finally:
        await supervisor.close()


router = APIRouter(prefix="/connector", tags=["connector"], lifespan=_background_work)


@router.get("")
async def get_connector(_: Admin, site: SiteDep) -> Connector:
    return await site.read(service.describe)


@router.put("")
async def connect(body: ConnectRequest, key: Admin, site: SiteDep, catalogue: CatalogueDep) -> Connector:
    """Check the password, and moderate the platform's held comments from now on. A 422 has a `cause`."""
    return await service.connect(site, catalogue, key, body)


@router.post("/check")
async def check_connector(_: Admin, site: SiteDep) -> Connector:
    """Check the password and whether new comments are held, and try again now what has failed."""
    return await service.check(site)


@router.post("/history")
async def start_history(_: Admin, site: SiteDep) -> Connector:
    """Bring in past comments with their decisions, in the background. Known ones are skipped."""
    return await site.write(service.start_history)


@router.delete("")
async def disconnect(_: Admin, site: SiteDep) -> Connector:
    """Stop, and forget the password. Decisions wait until the site is connected again."""
    return await site.write(service.disconnect)
