"""Logging that keeps comments, query strings and keys out."""

import logging
import traceback
from collections.abc import Iterator
from typing import Any


class DiscreetFormatter(logging.Formatter):
    """Says what failed where, without the exception's message, which often quotes the input."""

    def formatException(self, ei: Any) -> str:  # noqa: N802
        return "".join(_describe(ei[1], set())).rstrip() if ei[1] else ""


def _describe(error: BaseException, seen: set[int]) -> Iterator[str]:
    seen.add(id(error))
    cause = error.__cause__ if error.__suppress_context__ else error.__context__
    for earlier in error.exceptions if isinstance(error, BaseExceptionGroup) else [cause]:
        if earlier and id(earlier) not in seen:
            yield from _describe(earlier, seen)
            yield "which led to\n"
    yield from traceback.format_tb(error.__traceback__)
    yield f"{type(error).__module__}.{type(error).__qualname__}\n"


def log_config(level: str, access_log: bool) -> dict[str, Any]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"discreet": {"()": DiscreetFormatter, "fmt": "%(asctime)s %(levelname)s %(message)s"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
        # Below warnings, libraries log addresses and SQL parameters.
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {
            "app": {"level": level.upper()},
            "app.access_log": {"level": "INFO" if access_log else "WARNING"},
            "uvicorn.error": {"level": level.upper()},
        },
    }
