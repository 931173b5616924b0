import hashlib


def digest(*parts: object) -> bytes:
    """Stands for a personal value wherever one must be looked up or recognised."""
    return hashlib.blake2b("\0".join(map(str, parts)).encode(), digest_size=16).digest()


def digest_if_given(value: str | None) -> bytes | None:
    return digest(value) if value else None
