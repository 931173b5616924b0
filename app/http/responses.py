import orjson
from fastapi import Response


class PlainDataResponse(Response):
    """JSON from dataclasses and dicts that we built ourselves, without the cost of validating them."""

    media_type = "application/json"

    def render(self, content: object) -> bytes:
        return orjson.dumps(content)
