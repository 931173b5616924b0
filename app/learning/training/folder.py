"""Learned weights as a filter's files and card."""

from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from app.filters.catalogue import load_filter
from app.filters.folder import Card, DataSource, FilterFolder, Stance
from app.filters.learned import WEIGHTS_FILE
from app.filters.learned.weights import Weights
from app.filters.protocol import Filter


def learned_files(neutral: FilterFolder, weights: Weights) -> dict[str, bytes]:
    """With a copy of neutral, since the weights mean nothing beside another."""
    return {**{name: neutral.read(name) for name in neutral.manifest.sha256}, WEIGHTS_FILE: weights.dump()}


def load_stored(name: str, files: Mapping[str, bytes], card: Card) -> Filter:
    """A filter reads its folder once, so this one need not last."""
    with TemporaryDirectory(prefix="grauzone-") as directory:
        return load_filter(FilterFolder.write(Path(directory) / name, "learned", files, card))


def learned_card(
    team: str, neutral: FilterFolder, decisions: int, figures: Mapping[str, float | None]
) -> Card:
    stance = Stance(
        en=f"Follows what “{team}” has accepted and rejected. Obvious abuse and threats stay flagged.",
        de=f"Folgt dem, was „{team}“ freigegeben und abgelehnt hat. "
        "Eindeutige Beleidigungen, Hetze und Drohungen bleiben markiert.",
    )
    own = DataSource(name=f"{decisions:,} decided comments", licence="the team's own", credit=team)
    measured = {name: value for name, value in figures.items() if value is not None}
    return Card(stance=stance, data=[own, *neutral.card.data], figures=measured)
