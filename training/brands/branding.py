"""The one procedure behind `left`, `right` and a community's own filter."""

import random
from collections.abc import Sequence
from pathlib import Path

from app.filters.folder import Card, FilterFolder
from app.filters.served.filter import ServedFilter
from training.brands.head import SEED, Group, fit_head
from training.invented.sentences import invented_posts
from training.student.export import write_served_filter
from training.student.recover import recover

MOST_PER_GROUP = 6000

ACCEPTED_WEIGHT = 1.0
OPPOSED_WEIGHT = 1.0
ABUSE_WEIGHT = 2.0
INVENTED_WEIGHT = 1.0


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

    `voice` is any text of the community. `opposed` (the other side's grey texts, or rejected comments),
    labelled `abuse` and invented abuse, also put into that voice, keep the filter from just getting looser.
    """
    rng = random.Random(SEED)
    invented = [post.text for post in invented_posts() if post.labels["offensive"]]
    in_own_voice = [_spliced(rng.choice(voice), rng.choice(invented), rng) for _ in range(MOST_PER_GROUP)]

    def group(texts: Sequence[str], weight: float, per_step: int, accept: bool = False) -> Group:
        drawn = rng.sample(texts, min(len(texts), MOST_PER_GROUP))
        pieces = (neutral.prepare(text).pieces.tobytes() for text in drawn)
        return Group([row for row in pieces if row], accept, per_step, weight)

    groups = [
        group(accepted, ACCEPTED_WEIGHT, 48, accept=True),
        group(opposed, OPPOSED_WEIGHT, 48),
        group(abuse, ABUSE_WEIGHT, 48),
        group([*invented[:MOST_PER_GROUP], *in_own_voice], INVENTED_WEIGHT, 24),
    ]
    weights, vocabulary = recover(neutral.folder)
    return write_served_filter(path, fit_head(weights, groups), vocabulary, card, accepted)


def _spliced(text: str, abuse: str, rng: random.Random) -> str:
    words = text.split()[: rng.randint(5, 30)]
    words.insert(rng.choice([0, len(words)]), abuse)
    return " ".join(words)
