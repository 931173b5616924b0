"""A bulk's name begins with a digest of its request. That tells a retry from a new request that overlaps."""

from app.queue.changes import new_bulk
from app.queue.digests import digest

_DIGEST_LENGTH = 12


def name_bulk(*request: object) -> str:
    return digest(*request).hex()[:_DIGEST_LENGTH] + new_bulk()


def is_same_request(bulk: str, other: str) -> bool:
    return bulk[:_DIGEST_LENGTH] == other[:_DIGEST_LENGTH]
