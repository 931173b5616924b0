"""Made-up offence that a brand must keep flagging, so that it needs no corpus of real abuse."""

import random
from collections import Counter
from collections.abc import Sequence
from itertools import compress

from app.filters.protocol import Filter
from app.filters.served.pieces import fold
from app.text.words import normalise
from training.brands.grey import GREY_FROM, grey_texts
from training.invented.sentences import invented_posts

DRAWS = 12_000
# A word that neutral scores this high alone is sharp; one that is accepted this often is the community's own.
SHARP_FROM = 0.15
OWN_FROM = 3


def anchor_texts(
    neutral: Filter,
    vocabulary: Sequence[str],
    accepted: Sequence[str],
    voice: Sequence[str],
    rng: random.Random,
) -> list[str]:
    """Grey texts whose sting is not the community's: scraps of invented abuse, and others' sharp words.

    Most are set in the community's own calm sentences, or a brand would learn to accept its topics and tone.
    """
    words = [piece for piece in vocabulary if piece.isalpha()]
    sharp = list(compress(words, neutral.score(words).score >= SHARP_FROM))
    counts = Counter(word for text in accepted for word in _words(text))
    own = {word for word in sharp if counts[word] >= OWN_FROM}
    foreign = [word for word in sharp if word not in own]

    invented = [post.text for post in invented_posts() if post.labels["offensive"]]
    scraps = [scrap for scrap in _excerpts(invented, range(1, 9), rng) if own.isdisjoint(_words(scrap))]
    carriers = _excerpts(voice, range(3, 36), rng)
    calm = list(compress(carriers, neutral.score(carriers).score < GREY_FROM)) or [""]

    def set_in(stings: Sequence[str]) -> str:
        carrier = rng.choice(calm).split()
        for sting in stings:
            carrier.insert(rng.randint(0, len(carrier)), sting)
        return " ".join(carrier)

    made_up = [
        *scraps[: DRAWS // 3],
        *(set_in([scrap]) for scrap in scraps),
        *(set_in(rng.choices(foreign, k=rng.randint(1, 3))) for _ in range(DRAWS)),
    ]
    return grey_texts(neutral, made_up)


def _words(text: str) -> set[str]:
    return set(fold(normalise(text)).split())


def _excerpts(texts: Sequence[str], lengths: range, rng: random.Random) -> list[str]:
    excerpts = []
    for text in rng.choices(texts, k=DRAWS):
        words, length = text.split(), rng.choice(lengths)
        start = rng.randint(0, max(len(words) - length, 0))
        excerpts.append(" ".join(words[start : start + length]))
    return excerpts
