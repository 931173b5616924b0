from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel

from app.access.dependencies import PUBLIC, Client

router = APIRouter(tags=["operating"])


class Health(BaseModel):
    status: Literal["ok"]


class Readiness(Health):
    database: Literal["ok", "unavailable"]


@router.get("/healthz", openapi_extra=PUBLIC)
async def check_health() -> Health:
    """Answers as long as the process is alive."""
    return Health(status="ok")


@router.get("/readyz", openapi_extra=PUBLIC)
async def check_readiness(request: Request) -> Readiness:
    """Answers once the filters are loaded. Scoring goes on without the database, so that is no failure."""
    return Readiness(status="ok", database="ok" if request.app.state.database.available else "unavailable")


@router.get("/metrics", response_class=PlainTextResponse)
def read_metrics(request: Request, key: Client) -> PlainTextResponse:
    """For Prometheus, summed over all workers. A key that lacks a site gets only its own sites' series."""
    return PlainTextResponse(request.app.state.metrics.render(key.reaches), media_type=CONTENT_TYPE_LATEST)
