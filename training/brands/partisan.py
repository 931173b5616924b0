"""`left` and `right`: each as lenient with its own side as validation data allows."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import compress
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from app.filters.bilstm.filter import BilstmFilter
from app.filters.folder import Card, Stance
from training.brands.export import write_brand
from training.brands.grey import grey_texts
from training.corpora.library import Corpora
from training.corpora.members import side_texts
from training.corpora.post import Side
from training.labels import PROTECTED_LABELS, TRAINING_CORPORA
from training.transfer.voices import VOICE_OF_SIDE, Voice, Voices, validation_texts

BARS: list[float] = np.arange(-3, 5, 0.05).tolist()
OPPOSITE: dict[Side, Side] = {"left": "right", "right": "left"}
# The shares of neutral's flags that may pass, with room to spare against the targets.
MOST_PASSED_OF_OTHER_SIDE = 0.07
MOST_PASSED_OF_NO_SIDE = 0.035
MOST_PASSED_OF_OTHER_MEMBERS = 0.18
MOST_RECALL_LOST = 0.021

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

# Texts that neutral flags, and how many of them a brand may pass.
Limit = tuple[list[str], float]


def write_partisan_filters(corpora: Corpora, neutral: BilstmFilter, folder: Path) -> None:
    voiced = validation_texts(corpora, Voices())
    for side, opposite in OPPOSITE.items():
        card = Card(stance=STANCES[side], data=neutral.folder.card.data)
        limits = list(_limits(corpora, neutral, voiced, opposite))
        write_brand(folder / side, neutral.folder, card, side, _lowest_bar(neutral, card, side, limits))


def _lowest_bar(neutral: BilstmFilter, card: Card, side: Side, limits: Sequence[Limit]) -> float:
    def strict_enough(bar: float) -> bool:
        with TemporaryDirectory() as draft:
            brand = BilstmFilter(write_brand(Path(draft), neutral.folder, card, side, bar))
        return all(np.count_nonzero(~brand.score(texts).offensive) <= most for texts, most in limits)

    return BARS[bisect_left(BARS, True, hi=len(BARS) - 1, key=strict_enough)]


def _limits(
    corpora: Corpora, neutral: BilstmFilter, voiced: dict[Voice, list[str]], opposite: Side
) -> Iterator[Limit]:
    def of_grey_flags(texts: Sequence[str], share: float) -> Limit:
        grey = grey_texts(neutral, texts)
        return grey, share * len(grey)

    yield of_grey_flags(voiced[VOICE_OF_SIDE[opposite]], MOST_PASSED_OF_OTHER_SIDE)
    yield of_grey_flags(voiced["U"], MOST_PASSED_OF_NO_SIDE)
    yield of_grey_flags(voiced["G"], MOST_PASSED_OF_NO_SIDE)
    yield of_grey_flags(side_texts(corpora, opposite, "validation"), MOST_PASSED_OF_OTHER_MEMBERS)
    labelled = corpora.split("validation", *TRAINING_CORPORA)
    for label in PROTECTED_LABELS:
        texts = [post.text for post in labelled if post.labels.get(label)]
        yield list(compress(texts, neutral.score(texts).offensive)), MOST_RECALL_LOST * len(texts)
