"""The one procedure behind `left`, `right` and a community's own filter."""

import random
from collections.abc import Sequence
from pathlib import Path

from app.filters.folder import Card, FilterFolder
from app.filters.served.filter import ServedFilter
from training.brands.grey import grey_texts
from training.brands.head import SEED, Group, fit_head
from training.invented.sentences import invented_posts
from training.student.export import write_served_filter
from training.student.recover import recover

MOST_PER_GROUP = 5000
INVENTED_DRAWS = 20_000

ACCEPTED_WEIGHT = 1.7
OPPOSED_WEIGHT = 1.0
ABUSE_WEIGHT = 1.2
# What the other two leave of this goes to invented abuse, so a brand without them is held as firmly.
HELD_WEIGHT = 2.7


def write_brand(
    path: Path,
    neutral: ServedFilter,
    card: Card,
    *,
    accepted: Sequence[str],
    voice: Sequence[str],
    opposed: Sequence[str],
    abuse: Sequence[str] = (),
) -> FilterFolder:
    """Teach neutral to accept the grey texts in `accepted`, and to answer as before on everything else.

    `voice` is any text of the community. `opposed` (the other side's texts, or rejected comments),
    labelled `abuse` and invented abuse, also put into that voice, keep the filter from just getting looser.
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
    invented = grey_texts(neutral, _invented_abuse(neutral, voice, rng))
    held.append(group(invented, HELD_WEIGHT - sum(part.weight for part in held)))
    weights, vocabulary = recover(neutral.folder)
    branded = fit_head(weights, [group(accepted, ACCEPTED_WEIGHT, accept=True), *held])
    return write_served_filter(path, branded, vocabulary, card, [text[:500] for text in accepted])


def _invented_abuse(neutral: ServedFilter, voice: Sequence[str], rng: random.Random) -> list[str]:
    """Whole sentences tend to be obvious, so this gives scraps: alone, and beside own words."""
    sentences = [post.text.split() for post in invented_posts() if post.labels["offensive"]]
    scraps = [_excerpt(rng.choice(sentences), rng.randint(1, 8), rng) for _ in range(INVENTED_DRAWS)]
    texts = []
    for scrap in grey_texts(neutral, scraps):
        own = _excerpt(rng.choice(voice).split(), rng.randint(4, 25), rng)
        texts += [scrap, rng.choice([f"{own} {scrap}", f"{scrap} {own}"])]
    return texts


def _excerpt(words: list[str], length: int, rng: random.Random) -> str:
    start = rng.randint(0, max(len(words) - length, 0))
    return " ".join(words[start : start + length])
