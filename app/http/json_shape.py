"""Measuring JSON as it arrives. Parsed, a few megabytes of brackets would take hundreds."""

from itertools import accumulate

from app.errors import TooLarge
from app.limits import MAX_JSON_DEPTH, MAX_JSON_VALUES

_DEPTH_CHANGE = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))
_NOT_BRACKETS = bytes(set(range(256)) - set(_DEPTH_CHANGE))


class JsonShape:
    """Counts nesting and values outside strings. Whether the JSON is valid is for its parser to say."""

    def __init__(self) -> None:
        self._depth = 0
        self._values = 0.0
        self._in_string = False
        self._open_escape = b""

    def feed(self, chunk: bytes) -> None:
        structure = self._outside_strings(chunk)
        brackets = structure.translate(None, _NOT_BRACKETS)
        self._values += structure.count(b",") + len(brackets) / 2
        if self._values > MAX_JSON_VALUES:
            raise TooLarge(f"The body holds more than {MAX_JSON_VALUES:,} JSON values. Send smaller batches.")
        depths = list(accumulate(map(_DEPTH_CHANGE.__getitem__, brackets), initial=self._depth))
        if max(depths) > MAX_JSON_DEPTH:
            raise TooLarge(f"The body nests JSON more than {MAX_JSON_DEPTH} levels deep.")
        self._depth = depths[-1]

    def _outside_strings(self, chunk: bytes) -> bytes:
        unescaped = (self._open_escape + chunk).replace(b"\\\\", b"").replace(b'\\"', b"")
        self._open_escape = b"\\" if unescaped.endswith(b"\\") else b""
        parts = unescaped.split(b'"')
        outside = parts[self._in_string :: 2]
        self._in_string ^= len(parts) % 2 == 0
        return b"".join(outside)
