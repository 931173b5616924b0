"""The one procedure behind `left`, `right` and a community's own filter."""

import random
from collections.abc import Callable, Sequence
from pathlib import Path

from app.filters.folder import Card, FilterFolder
from app.filters.served.filter import ServedFilter
from training.brands.anchors import anchor_texts
from training.brands.grey import grey_texts
from training.brands.head import SEED, Group, fit_head, tightened
from training.student.export import write_served_filter
from training.student.recover import recover

MOST_PER_GROUP = 5000

# The accepted texts weigh 1, and so do all held ones: what these two leave goes to the made-up anchors.
OPPOSED_WEIGHT = 0.55
ABUSE_WEIGHT = 0.35
# Real offence is more varied than any anchors, so the more rests on them, the surer a brand must be.
LEAST_MARGIN = -0.65
MARGIN_OF_ANCHORS = 2.5
MARGIN_STEP = 0.05


def write_brand(
    path: Path,
    neutral: ServedFilter,
    card: Card,
    *,
    accepted: Sequence[str],
    voice: Sequence[str],
    opposed: Sequence[str],
    abuse: Sequence[str] = (),
    strict_enough: Callable[[ServedFilter], bool] = lambda _: True,
) -> FilterFolder:
    """Teach neutral to accept the grey texts in `accepted`, and to answer as before on everything else.

    `voice` is any text of the community. `opposed` (the other side's texts, or rejected comments),
    labelled `abuse` and made-up anchors in that voice keep the filter from just getting looser.
    It is then tightened until it is `strict_enough`, as neutral itself must be.
    """
    rng = random.Random(SEED)

    def group(texts: Sequence[str], weight: float, accept: bool = False) -> Group:
        drawn = rng.sample(texts, min(len(texts), MOST_PER_GROUP))
        return Group([neutral.prepare(text).pieces.tobytes() for text in drawn], accept, weight)

    held = [
        group(grey, weight)
        for texts, weight in ((opposed, OPPOSED_WEIGHT), (abuse, ABUSE_WEIGHT))
        if (grey := grey_texts(neutral, texts))
    ]
    weights, vocabulary = recover(neutral.folder)
    anchors = anchor_texts(neutral, vocabulary, accepted, voice, rng)
    rest = 1 - sum(part.weight for part in held)
    groups = [group(accepted, 1, accept=True), *held, group(anchors, rest)]
    branded = tightened(fit_head(weights, groups), LEAST_MARGIN + rest * MARGIN_OF_ANCHORS)
    while True:
        folder = write_served_filter(path, branded, vocabulary, card, [text[:500] for text in accepted])
        if strict_enough(ServedFilter(folder)):
            return folder
        branded = tightened(branded, MARGIN_STEP)
