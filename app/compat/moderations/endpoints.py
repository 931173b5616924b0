from fastapi import Response

from app.access.dependencies import Caller
from app.compat.moderations.schemas import ModerationReply, ModerationRequest, OpenAIErrorReply
from app.compat.moderations.service import moderation_reply
from app.compat.routes import translating_router
from app.http.responses import PlainDataResponse
from app.scoring.dependencies import Scorer

router = translating_router(OpenAIErrorReply)


@router.post("/v1/moderations", response_model=ModerationReply)
async def create_moderation(body: ModerationRequest, caller: Caller, scoring: Scorer) -> Response:
    """Score texts in the format of OpenAI's moderations."""
    results = await scoring.classify(caller.choose_filter(None), body.texts)
    return PlainDataResponse(moderation_reply(results))
