from fastapi import APIRouter

from app.access.dependencies import Client
from app.queue.comments.location import SiteOfComment
from app.queue.comments.schemas import Comment
from app.queue.dependencies import COMMENT_PATH, IdInPath
from app.queue.reports.schemas import ReportRequest
from app.queue.reports.service import report

router = APIRouter(prefix="/queue")


@router.post(f"{COMMENT_PATH}/reports")
async def report_comment(id: IdInPath, body: ReportRequest, key: Client, site: SiteOfComment) -> Comment:
    """Raise a comment's priority, and reopen it if it was approved."""
    return await site.write(report, key, id, body)
