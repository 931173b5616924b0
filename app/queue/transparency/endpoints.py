from typing import Annotated

from fastapi import APIRouter, Query, Response
from fastapi.responses import HTMLResponse

from app.access.dependencies import CatalogueDep, Moderator
from app.queue.dependencies import Days
from app.queue.documents.responses import page_response
from app.queue.transparency.layout import as_csv, as_page
from app.queue.transparency.schemas import Overturned, Report
from app.queue.transparency.service import read_overturned, read_report
from app.sites.dependencies import SiteDep

router = APIRouter(prefix="/queue")

Year = Annotated[int, Query(ge=2000, le=2999, examples=[2027], description="In UTC.")]


class CsvResponse(Response):
    media_type = "text/csv"


@router.get("/statistics/overturned")
async def get_overturned(_: Moderator, site: SiteDep, days: Days = 30) -> Overturned:
    """How often people overturned what each filter, house rule, signal and threshold led to."""
    return await site.read(read_overturned, days)


@router.get("/report")
async def get_report(year: Year, _: Moderator, site: SiteDep, catalogue: CatalogueDep) -> Report:
    """A year's decisions, notices and appeals, without personal data."""
    return await site.read(read_report, catalogue, year)


@router.get("/report.html", response_class=HTMLResponse)
async def get_report_page(year: Year, _: Moderator, site: SiteDep, catalogue: CatalogueDep) -> HTMLResponse:
    """The same as a page to publish."""
    report = await site.read(read_report, catalogue, year)
    return page_response(as_page(report, site.policy.house_rules.language))


@router.get("/report.csv", response_class=CsvResponse)
async def get_report_csv(year: Year, _: Moderator, site: SiteDep, catalogue: CatalogueDep) -> CsvResponse:
    """The page's figures, one a line."""
    report = await site.read(read_report, catalogue, year)
    return CsvResponse(as_csv(report, site.policy.house_rules.language))
