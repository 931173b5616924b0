"""Why a platform cannot be worked with, in words that are fit for a metric's label."""

from enum import StrEnum


class Cause(StrEnum):
    UNREACHABLE = "unreachable"
    TOO_SLOW = "too slow"
    BAD_CERTIFICATE = "bad certificate"
    REDIRECTED = "redirected"
    NO_API = "no API"
    PASSWORD_REFUSED = "password refused"
    NOT_PERMITTED = "not permitted"
    SERVER_ERROR = "server error"
    KEY_REVOKED = "key revoked"
    OWN_ERROR = "error in Grauzone"


class PlatformError(Exception):
    """Repeats nothing of the request or the reply, so it may be shown and logged."""

    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause
