from typing import Literal

from fastapi import APIRouter, Request
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel

router = APIRouter(tags=["operating"])


class Health(BaseModel):
    status: Literal["ok"]


@router.get("/healthz")
async def check_health() -> Health:
    """Answers as long as the process is alive."""
    return Health(status="ok")


@router.get("/metrics", response_class=PlainTextResponse)
def read_metrics(request: Request) -> PlainTextResponse:
    """For Prometheus, summed over all workers."""
    return PlainTextResponse(request.app.state.metrics.render(), media_type=CONTENT_TYPE_LATEST)
