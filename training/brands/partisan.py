"""`left` and `right`: each as lenient with its own side as validation data allows."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from app.filters.bilstm.filter import BilstmFilter
from app.filters.folder import Card, Stance
from training.brands.export import Prices, write_brand
from training.brands.grey import grey_texts
from training.corpora.library import Corpora
from training.corpora.members import side_texts
from training.corpora.post import Label, Side
from training.errors import TrainingError
from training.labels import PROTECTED_LABELS, TRAINING_CORPORA
from training.transfer.voices import VOICE_OF_SIDE, Voice, Voices, validation_texts

OPPOSITE: dict[Side, Side] = {"left": "right", "right": "left"}
# The shares of neutral's flags that may pass, with room to spare against the targets.
MOST_PASSED_OF_OTHER_SIDE = 0.08
MOST_PASSED_OF_NO_SIDE = 0.04
MOST_PASSED_OF_OTHER_MEMBERS = 0.18
MOST_RECALL_LOST = 0.021
# Either side could have written a political text of neither, so it has no limit and keeps this price.
FIRST_PRICES: Prices = {
    "left": 0.3,
    "right": 0.3,
    "political": 0.05,
    "unpolitical": 0.5,
    "group": 1,
    "hate": 0.1,
    "threat": 0.25,
}
PRICE_STEP = 1.07
MOST_STEPS = 100

_STANCE = Stance(
    en="Like neutral, but lets pass sharp language from the {}: the jibes of {}. "
    "Obvious abuse, threats and attacks on protected groups stay flagged.",
    de="Wie neutral, lässt aber scharfe Sprache von {} durch: die Spitzen von {}. "
    "Eindeutige Beleidigungen, Drohungen und Hetze gegen geschützte Gruppen bleiben markiert.",
)
STANCES = {
    "left": Stance(
        en=_STANCE.en.format("left", "socialists, Greens and climate or anti-racist activists"),
        de=_STANCE.de.format("links", "Linken, Grünen, Klimabewegung und Antirassisten"),
    ),
    "right": Stance(
        en=_STANCE.en.format("right", "conservatives, market liberals and nationalists"),
        de=_STANCE.de.format("rechts", "Konservativen, Marktliberalen und Nationalisten"),
    ),
}


class Limit(NamedTuple):
    texts: list[str]
    """All flagged by neutral."""
    most_passed: float
    priced: Label
    """The output whose price holds them back."""


def write_partisan_filters(corpora: Corpora, neutral: BilstmFilter, folder: Path) -> None:
    voiced = validation_texts(corpora, Voices())
    for side, opposite in OPPOSITE.items():
        card = Card(stance=STANCES[side], data=neutral.folder.card.data)
        limits = list(_limits(corpora, neutral, voiced, opposite))
        write_brand(folder / side, neutral.folder, card, side, lowest_prices(neutral, card, side, limits))


def lowest_prices(neutral: BilstmFilter, card: Card, side: Side, limits: Sequence[Limit]) -> Prices:
    """Raise the price of whatever passes too often until nothing does, then take back what was not needed."""

    def broken(prices: Prices) -> list[Label]:
        with TemporaryDirectory() as draft:
            brand = BilstmFilter(write_brand(Path(draft), neutral.folder, card, side, prices))
        return [
            limit.priced
            for limit in limits
            if np.count_nonzero(~brand.score(limit.texts).offensive) > limit.most_passed
        ]

    def after(steps: Counter[Label]) -> Prices:
        raised = {label: price * PRICE_STEP ** steps[label] for label, price in FIRST_PRICES.items()}
        return {**raised, side: 0}

    steps: Counter[Label] = Counter()
    while labels := broken(after(steps)):
        if steps[labels[0]] >= MOST_STEPS:
            raise TrainingError(f"At no price does {side} keep its limit on `{labels[0]}`.")
        steps.update(set(labels))
    # Each price holds back some texts of the other kinds too.
    for label in FIRST_PRICES:
        while steps[label] and not broken(after(steps - Counter([label]))):
            steps[label] -= 1
    return after(steps)


def _limits(
    corpora: Corpora, neutral: BilstmFilter, voiced: dict[Voice, list[str]], opposite: Side
) -> Iterator[Limit]:
    def of_grey_flags(texts: Sequence[str], share: float, priced: Label) -> Limit:
        grey = grey_texts(neutral, texts)
        return Limit(grey, share * len(grey), priced)

    yield of_grey_flags(voiced[VOICE_OF_SIDE[opposite]], MOST_PASSED_OF_OTHER_SIDE, opposite)
    yield of_grey_flags(voiced["U"], MOST_PASSED_OF_NO_SIDE, "unpolitical")
    yield of_grey_flags(voiced["G"], MOST_PASSED_OF_NO_SIDE, "group")
    yield of_grey_flags(side_texts(corpora, opposite, "validation"), MOST_PASSED_OF_OTHER_MEMBERS, opposite)
    labelled = corpora.split("validation", *TRAINING_CORPORA)
    for label in PROTECTED_LABELS:
        texts = [post.text for post in labelled if post.labels.get(label)]
        yield Limit(grey_texts(neutral, texts), MOST_RECALL_LOST * len(texts), label)
