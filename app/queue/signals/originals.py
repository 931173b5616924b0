"""Copies of one text share an original: the first of them, of which a sketch is kept for as long as any is.

Each text is compared with originals alone. So a thousand copies cost no more to look up than one, and a
chain of small changes cannot lead to a different text.
"""

from collections.abc import Sequence

from app.queue.signals import repository
from app.queue.signals.service import Screening
from app.signals.likeness import STORED_ANCHORS, resemblance
from app.sites.scope import Scope


def find_originals(
    scope: Scope, screened: Sequence[Screening], authors: Sequence[str | None]
) -> list[int | None]:
    """The number of each text's original, which may be a new one. Call it under `lock_history`."""
    likenesses = [screening.likeness for screening in screened]
    sought = [
        likeness.anchors_by(author) if likeness else []
        for likeness, author in zip(likenesses, authors, strict=True)
    ]
    by_anchor, sketches = repository.load_originals(scope, {key for anchors in sought for key in anchors})
    last = repository.last_original(scope)
    new_anchors: dict[int, int] = {}
    new_sketches: dict[int, bytes] = {}
    numbers: list[int | None] = []
    for likeness, anchors in zip(likenesses, sought, strict=True):
        if not (likeness and anchors):
            numbers.append(None)
            continue
        candidates = sorted({by_anchor[anchor] for anchor in anchors if anchor in by_anchor})
        shares = {number: resemblance(likeness.sketch, sketches[number]) for number in candidates}
        if any(shares.values()):
            numbers.append(max(shares, key=shares.__getitem__))
            continue
        last += 1
        sketches[last] = new_sketches[last] = likeness.sketch
        # An anchor leads to the latest original that has it, so a common phrase costs one comparison.
        for anchor in anchors[:STORED_ANCHORS]:
            by_anchor[anchor] = new_anchors[anchor] = last
        numbers.append(last)
    repository.insert_originals(scope, new_sketches, new_anchors)
    return numbers
