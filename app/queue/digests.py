import hashlib
from collections.abc import Mapping
from typing import Any


def digest(*parts: object) -> bytes:
    """Stands for a personal value wherever one must be looked up or recognised."""
    return hashlib.blake2b("\0".join(map(str, parts)).encode(), digest_size=16).digest()


def digest_if_given(value: str | None) -> bytes | None:
    return digest(value) if value else None


def event_id(entry: Mapping[Any, Any]) -> str:
    """Not the log entry's number, which a database restored from a backup would give out again."""
    return f"msg_{digest(entry['bulk'], entry['comment'], entry['revision']).hex()}"
