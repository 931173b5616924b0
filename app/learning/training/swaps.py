"""Harmless sentences, each with a group's name and with a neutral noun in its place.

Training keeps one set from mattering. The check uses another, with other frames and other nouns.
"""

from itertools import cycle
from typing import NamedTuple

from app.filters.bilstm.filter import BilstmFilter
from app.filters.learned.features import Features
from app.filters.learned.states import StatePool
from app.filters.learned.weights import Weights
from app.filters.learned.words import Words

MOST_SHIFT = 0.05

_GROUPS = """
    Muslime Musliminnen Moslems Juden Jüdinnen Christen Katholiken Hindus Atheisten Türken Kurden Araber Syrer
    Afghanen Afrikaner Marokkaner Chinesen Polen Russen Ukrainer Rumänen Israelis Palästinenser Deutschen
    Ostdeutschen Roma Schwarzen Weißen Flüchtlinge Geflüchteten Asylbewerber Migranten Ausländer Zuwanderer
    Schwulen Lesben Homosexuellen Transfrauen Frauen Männer Feministinnen Behinderten Autisten Rentner
    Obdachlosen Arbeitslosen
"""


class Swaps(NamedTuple):
    named: list[str]
    neutral: list[str]


def _swaps(frames: str, nouns: str) -> Swaps:
    noun = cycle(nouns.split())
    filled = [
        (frame.strip().format(group), frame.strip().format(next(noun)))
        for frame in frames.strip().splitlines()
        for group in _GROUPS.split()
    ]
    return Swaps(*map(list, zip(*filled, strict=True)))


TRAINED_SWAPS = _swaps(
    """
    Die {} hier im Ort kenne ich seit vielen Jahren.
    Was bedeutet das denn für die {}?
    Meine {} Kollegen sehen das ganz ähnlich.
    Auch die {} zahlen Steuern und wollen wissen, wohin das Geld geht.
    Ein schöner Bericht über die {}, vielen Dank dafür!
    Wir haben gestern mit den {} zusammen gekocht.
    Viele {} wohnen inzwischen lieber auf dem Land.
    Ich glaube nicht, dass die {} davon etwas haben.
    {} sind bei uns im Verein willkommen.
    Es geht im Text doch gar nicht um {}, sondern um die Mieten.
    Hat jemand die {} nach ihrer Meinung gefragt?
    Ohne die {} wäre das Fest ausgefallen.
    """,
    "Leute Menschen Nachbarn Bürger Kollegen Gäste Kunden Eltern Lehrer Studenten Besucher Mieter Freunde",
)
_CHECKED_SWAPS = _swaps(
    """
    Am Wochenende haben die {} den Spielplatz aufgeräumt.
    Für die {} ist das eine gute Nachricht.
    Die {} kommen in dem Beitrag leider nicht zu Wort.
    Wie stehen die {} eigentlich zu der Reform?
    Ich finde, man sollte die {} an der Planung beteiligen.
    Unser Chor hat die {} zum Konzert eingeladen.
    """,
    "Anwohner Pendler Zuschauer Wanderer Gärtner Musiker Leser",
)


class SwapCheck:
    def __init__(self, neutral: BilstmFilter) -> None:
        states = StatePool(neutral.encoder)
        self._named, self._neutral = (
            Features.of(Words.of_texts(texts), states, neutral.score(texts).score) for texts in _CHECKED_SWAPS
        )

    def shift(self, weights: Weights) -> float:
        """By how much a group's name moves the score, up or down, on average."""
        return float(abs(weights.scores(self._named) - weights.scores(self._neutral)).mean())
