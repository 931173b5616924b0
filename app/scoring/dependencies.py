from typing import Annotated

from fastapi import Depends, Request

from app.scoring.service import ScoringService


async def get_scoring(request: Request) -> ScoringService:
    scoring: ScoringService = request.app.state.scoring
    return scoring


Scorer = Annotated[ScoringService, Depends(get_scoring)]
