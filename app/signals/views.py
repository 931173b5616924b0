"""A text as patterns read it: undisguised character by character, with the way back to the text as sent."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from app.signals.signal import Finding
from app.text.display import decode, hide_layout

_ODD_CHUNK = re.compile(r"(?<!\S)[!-%'-~À-ÿ„“”–]*+\S++")
_ODD_CHARACTER = re.compile(r"[^\s!-%'-~À-ÿ„“”–]")


class View(NamedTuple):
    text: str
    starts: Sequence[int]
    ends: Sequence[int]

    def as_sent(self, finding: Finding) -> Finding:
        return Finding(self.starts[finding.start], self.ends[finding.end - 1], finding.what)


def views(text: str) -> list[View]:
    """With its markup, which holds a link's target, and without, since markup can break up a number."""
    return [_decoded(version) for version in dict.fromkeys([text, hide_layout(text)])]


def blank_out(text: str, findings: Iterable[Finding]) -> str:
    """So that the next pattern does not read a link's digits as a phone number. Offsets stay."""
    parts, done = [], 0
    for start, end, _ in findings:
        parts += [text[done:start], "\0" * (end - start)]
        done = end
    return "".join([*parts, text[done:]])


def _decoded(text: str) -> View:
    if not _ODD_CHARACTER.search(text):
        return View(text, range(len(text)), range(1, len(text) + 1))
    parts: list[str] = []
    starts: list[int] = []
    ends: list[int] = []

    def keep(start: int, end: int) -> None:
        parts.append(text[start:end])
        starts.extend(range(start, end))
        ends.extend(range(start + 1, end + 1))

    done = 0
    for chunk in _ODD_CHUNK.finditer(text):
        keep(done, chunk.start())
        shown, own_starts, own_ends = decode(chunk[0])
        parts.append(shown)
        starts.extend(chunk.start() + start for start in own_starts)
        ends.extend(chunk.start() + end for end in own_ends)
        done = chunk.end()
    keep(done, len(text))
    return View("".join(parts), starts, ends)
