from fastapi import APIRouter

from app.access.dependencies import Admin, Moderator
from app.queue.dependencies import Days
from app.queue.signals.preview import preview
from app.queue.signals.schemas import Preview, PreviewRequest, SignalStatistics
from app.queue.signals.service import read_statistics
from app.sites.dependencies import SiteDep

router = APIRouter(prefix="/queue")


@router.post("/rules/preview")
async def preview_rules(body: PreviewRequest, _: Admin, site: SiteDep) -> Preview:
    """What these rules would have done otherwise than the present ones. Nothing is changed."""
    return await preview(site, body)


@router.get("/statistics/signals")
async def get_signal_statistics(_: Moderator, site: SiteDep, days: Days = 30) -> SignalStatistics:
    """How many comments that arrived or were decided in those days raised each signal, and their fate."""
    return await site.read(read_statistics, days)
