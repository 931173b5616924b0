from fastapi import APIRouter
from fastapi.responses import HTMLResponse

from app.access.dependencies import Moderator
from app.queue.comments.location import SiteOfComment
from app.queue.comments.schemas import Comment, CommentList
from app.queue.dependencies import IdInQuery
from app.queue.documents.rendering import write_page
from app.queue.documents.responses import page_response
from app.queue.evidence import service
from app.queue.evidence.schemas import Dossier, HoldRequest
from app.sites.dependencies import SpanDep

router = APIRouter(prefix="/queue")


@router.put("/legal-hold")
async def place_legal_hold(
    id: IdInQuery, key: Moderator, site: SiteOfComment, body: HoldRequest | None = None
) -> Comment:
    """Keep a comment from erasure and retention."""
    return await site.write(service.set_hold, key, id, True, body.reason if body else None)


@router.delete("/legal-hold")
async def lift_legal_hold(id: IdInQuery, key: Moderator, site: SiteOfComment) -> Comment:
    """An erasure that has been waiting follows within seconds."""
    return await site.write(service.set_hold, key, id, False)


@router.get("/legal-holds")
async def list_legal_holds(_: Moderator, span: SpanDep) -> CommentList:
    """The comments on hold, up to 1,000 of each site."""
    return await span.read(service.list_held)


@router.get("/dossier")
async def get_dossier(id: IdInQuery, key: Moderator, site: SiteOfComment) -> Dossier:
    """A comment's texts, times, author, address and decisions, for the police."""
    return await site.read(service.read_dossier, key, id)


@router.get("/dossier.html", response_class=HTMLResponse)
async def get_dossier_page(id: IdInQuery, key: Moderator, site: SiteOfComment) -> HTMLResponse:
    """The same as a page to print."""
    dossier = await site.read(service.read_dossier, key, id)
    return page_response(write_page(site.policy.house_rules.language, "dossier", dossier=dossier))
