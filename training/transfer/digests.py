"""What stands for a text in committed data, which holds no text."""

import hashlib


def text_digest(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode(errors="replace")).digest()[:8])
