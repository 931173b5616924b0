from typing import Annotated

from fastapi import APIRouter, Path, Response

from app.access.dependencies import Caller
from app.errors import NotFound
from app.filters.catalogue import COMPARED_FILTERS
from app.filters.classification import Classification
from app.http.parameters import DECLARED_PARAMETERS_ONLY
from app.http.responses import PlainDataResponse
from app.http.routes import LeanRoute
from app.limits import FilterName
from app.scoring.dependencies import Scorer
from app.scoring.schemas import (
    BatchRequest,
    BatchResults,
    CompareRequest,
    Comparison,
    FilterCard,
    FilterList,
    Readme,
    TextRequest,
)

router = APIRouter(tags=["scoring"], route_class=LeanRoute, dependencies=[DECLARED_PARAMETERS_ONLY])


@router.post("/classify", response_model=Classification)
async def classify(body: TextRequest, caller: Caller, scoring: Scorer) -> Response:
    """Score one comment."""
    [result] = await scoring.classify(caller.choose_filter(body.filter), [body.text])
    return PlainDataResponse(result)


@router.post("/classify/batch", response_model=BatchResults)
async def classify_batch(body: BatchRequest, caller: Caller, scoring: Scorer) -> Response:
    """Score up to 1,000 comments. Each gets the score that it would get alone."""
    results = await scoring.classify(caller.choose_filter(body.filter), body.texts)
    return PlainDataResponse({"results": results})


@router.post("/compare", response_model=Comparison)
async def compare(body: CompareRequest, _: Caller, scoring: Scorer) -> Response:
    """Score one comment under `neutral`, `left` and `right`."""
    results = [result for [result] in await scoring.compare(COMPARED_FILTERS, [body.text])]
    verdicts = {result.offensive for result in results}
    return PlainDataResponse({"results": results, "grey_zone": len(verdicts) > 1})


@router.get("/filters")
async def list_filters(caller: Caller, scoring: Scorer) -> FilterList:
    """Each filter's stance, training data and measured figures."""
    catalogue = scoring.catalogue
    folders = map(catalogue.folder, caller.visible_filters([*catalogue.names, *catalogue.learned_names]))
    return FilterList(
        filters=[
            FilterCard(
                name=folder.name, version=folder.version, has_readme=folder.has_readme, **dict(folder.card)
            )
            for folder in folders
        ]
    )


@router.get("/filters/{name}/readme")
async def read_readme(
    name: Annotated[FilterName, Path(openapi_examples={"left": {"value": "left"}})],
    caller: Caller,
    scoring: Scorer,
) -> Readme:
    """A filter's card in full, with every measurement."""
    folder = scoring.catalogue.folder(caller.choose_filter(name))
    if not folder.has_readme:
        raise NotFound(
            f"The filter {name!r} has no README.md. `GET /filters` gives all that it says of itself."
        )
    return Readme(markdown=folder.readme())
