from typing import Annotated

from fastapi import APIRouter, Query, Response

from app.access.dependencies import Caller
from app.explain.attribution import Explanation
from app.http.responses import PlainDataResponse
from app.limits import FilterName, Text
from app.scoring.dependencies import Scorer
from app.scoring.schemas import EXAMPLE_TEXT, TextRequest

router = APIRouter(tags=["scoring"])


@router.post("/explain", response_model=Explanation)
async def explain(body: TextRequest, caller: Caller, scoring: Scorer) -> Response:
    """Share a comment's score out among its words. The same text always gets the same answer."""
    return PlainDataResponse(await scoring.explain(caller.choose_filter(body.filter), body.text))


@router.get("/explain", response_model=Explanation)
async def explain_query(
    caller: Caller,
    scoring: Scorer,
    text: Annotated[Text, Query(openapi_examples={"insult": {"value": EXAMPLE_TEXT}})],
    filter: Annotated[FilterName | None, Query(openapi_examples={"neutral": {"value": "neutral"}})] = None,
) -> Response:
    """As `POST /explain`. Proxies log addresses, so prefer that for real comments."""
    return await explain(TextRequest(text=text, filter=filter), caller, scoring)
