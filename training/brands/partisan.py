"""`left` and `right`: the brands of the two sides' members of parliament."""

import random
from collections.abc import Callable
from pathlib import Path

from app.filters.folder import Card, Stance
from app.filters.served.filter import ServedFilter
from app.text.language import is_german
from training.brands.branding import write_brand
from training.brands.grey import grey_texts
from training.brands.head import SEED
from training.brands.sides import PARTY_OF_SIDE, Side, side_texts
from training.corpora.archive import CorpusError
from training.corpora.library import Corpora
from training.labels import TRAINING_CORPORA

# Threats are few among the labelled abuse, and the worst to lose.
EXTRA_THREAT_COPIES = 4
# On validation data, with room to spare against the targets of 0.8 and 0.03.
LEAST_KEPT_OF_OTHER_SIDE = 0.82
MOST_RECALL_LOST = 0.021
OPPOSITE: dict[Side, Side] = {"left": "right", "right": "left"}
STANCES = {
    "left": Stance(
        en="Like neutral, but lets pass the sharp language that Bundestag members of Die Linke use "
        "themselves. Obvious abuse and threats stay flagged.",
        de="Wie neutral, lässt aber die scharfe Sprache durch, die Bundestagsabgeordnete der Linken selbst "
        "verwenden. Eindeutige Beleidigungen, Hetze und Drohungen bleiben markiert.",
    ),
    "right": Stance(
        en="Like neutral, but lets pass the sharp language that Bundestag members of the AfD use themselves. "
        "Obvious abuse and threats stay flagged.",
        de="Wie neutral, lässt aber die scharfe Sprache durch, die Bundestagsabgeordnete der AfD selbst "
        "verwenden. Eindeutige Beleidigungen, Hetze und Drohungen bleiben markiert.",
    ),
}


def write_partisan_filters(corpora: Corpora, neutral: ServedFilter, folder: Path) -> None:
    tweets = {side: list(filter(is_german, side_texts(corpora, side, "train"))) for side in PARTY_OF_SIDE}
    grey = {side: grey_texts(neutral, texts) for side, texts in tweets.items()}
    amount = min(map(len, grey.values()))
    if not amount:
        raise CorpusError("Left and right need grey-zone tweets of both sides from bundestag-tweets.")
    grey = {side: random.Random(SEED).sample(texts, amount) for side, texts in grey.items()}
    labelled = [post for post in corpora.split("train", *TRAINING_CORPORA) if any(post.labels.values())]
    threats = [post for post in labelled if post.labels.get("threat")]
    abuse = [post.text for post in labelled + threats * EXTRA_THREAT_COPIES]
    for side, opposite in OPPOSITE.items():
        card = Card(stance=STANCES[side], data=neutral.folder.card.data)
        write_brand(
            folder / side,
            neutral,
            card,
            accepted=grey[side],
            voice=tweets[side],
            opposed=grey[opposite],
            abuse=abuse,
            strict_enough=_validator(corpora, neutral, opposite),
        )


def _validator(corpora: Corpora, neutral: ServedFilter, opposite: Side) -> Callable[[ServedFilter], bool]:
    """Whether a brand still flags enough of the other side, of hate and of threats."""
    theirs = side_texts(corpora, opposite, "validation")
    needed = [(theirs, LEAST_KEPT_OF_OTHER_SIDE * neutral.score(theirs).offensive.sum())]
    labelled = corpora.split("validation", *TRAINING_CORPORA)
    for label in ("hate", "threat"):
        texts = [post.text for post in labelled if post.labels.get(label)]
        needed.append((texts, neutral.score(texts).offensive.sum() - MOST_RECALL_LOST * len(texts)))
    return lambda brand: all(brand.score(texts).offensive.sum() >= least for texts, least in needed)
