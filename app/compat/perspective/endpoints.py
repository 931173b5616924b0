from fastapi import Request, Response

from app.access.dependencies import PUBLIC, QueryCaller, QueryClient
from app.compat.perspective.batch import answer_batch
from app.compat.perspective.discovery import BATCH_PATH, METHOD_PATHS, VERSION, discovery_document
from app.compat.perspective.errors import PerspectiveErrorReply
from app.compat.perspective.schemas import (
    AnalyzeCommentRequest,
    AnalyzeCommentResponse,
    SuggestCommentScoreRequest,
    SuggestCommentScoreResponse,
)
from app.compat.perspective.service import analyze, suggest_score
from app.compat.routes import translating_router
from app.errors import NotFound
from app.http.responses import PlainDataResponse
from app.scoring.dependencies import Scorer
from app.sites.dependencies import SiteDep

router = translating_router(PerspectiveErrorReply)


@router.post(f"/{METHOD_PATHS['analyze']}", response_model=AnalyzeCommentResponse)
async def analyze_comment(body: AnalyzeCommentRequest, caller: QueryCaller, scoring: Scorer) -> Response:
    """Score one comment in the format of the Perspective API. Nothing is stored."""
    return PlainDataResponse(await analyze(scoring, caller, body))


@router.post(f"/{METHOD_PATHS['suggestscore']}", response_model=SuggestCommentScoreResponse)
async def suggest_comment_score(
    body: SuggestCommentScoreRequest, key: QueryClient, site: SiteDep, scoring: Scorer
) -> Response:
    """Keep a moderator's decision as feedback. A value of 0.5 or more is a rejection."""
    return PlainDataResponse(await suggest_score(scoring, site, key, body))


@router.get("/$discovery/rest", openapi_extra=PUBLIC)
async def describe_perspective(request: Request, version: str = VERSION) -> dict[str, object]:
    """The discovery document, for Google's client libraries."""
    if version != VERSION:
        raise NotFound(f"The only version is {VERSION}.")
    root_url = str(request.app.state.settings.public_url or request.base_url)
    return discovery_document(f"{root_url.rstrip('/')}/")


# The batch needs no key, since each of its calls brings one. The discovery document describes it.
router.add_api_route(f"/{BATCH_PATH}", answer_batch, methods=["POST"], include_in_schema=False)
