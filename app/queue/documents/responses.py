from fastapi.responses import HTMLResponse

_LOADS_AND_RUNS_NOTHING = "default-src 'none'; style-src 'unsafe-inline'; sandbox"


def page_response(page: str) -> HTMLResponse:
    return HTMLResponse(page, headers={"Content-Security-Policy": _LOADS_AND_RUNS_NOTHING})
