"""Refusing a query parameter that a route does not take, which FastAPI would ignore."""

from fastapi import Depends, Request
from fastapi.dependencies.utils import get_flat_params
from fastapi.routing import iter_route_contexts

from app.errors import Unprocessable

_MAX_LISTED = 10


async def _refuse_unknown(request: Request) -> None:
    if not request.scope["query_string"]:
        return
    known = _declared(request)
    if unknown := [name[:100] for name in request.query_params if name not in known][:_MAX_LISTED]:
        errors = [{"location": f"query.{name}", "detail": "Unknown parameter"} for name in unknown]
        detail = f"query.{unknown[0]}: Unknown parameter. This route takes {', '.join(known) or 'none'}."
        raise Unprocessable(detail, errors=errors)


def _declared(request: Request) -> list[str]:
    route, state = request.scope["route"], request.app.state
    if not hasattr(state, "parameters"):
        # Only a route's context knows the dependencies that `include_router` has added.
        state.parameters = {
            context.endpoint: [field.alias for field in get_flat_params(context.dependant)]
            for context in iter_route_contexts(request.app.routes)
            if hasattr(context, "dependant")
        }
    return [name for name in state.parameters[route.endpoint] if name not in request.path_params]


DECLARED_PARAMETERS_ONLY = Depends(_refuse_unknown)
