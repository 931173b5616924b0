"""A community's own filter, from the comments that it accepts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from app.files.comments import Comment
from app.files.source import FileError
from app.filters.catalogue import COMPARED_FILTERS, DEFAULT_FILTER, Catalogue
from app.filters.folder import Card, DataSource, Stance
from app.filters.protocol import Filter
from app.filters.served.filter import ServedFilter
from training.brands.grey import GREY_FROM, grey_texts
from training.corpora.post import match_key, stable_fraction
from training.evaluate.metrics import Proportion, proportion
from training.evaluate.tables import data_table, markdown_table

HELD_OUT_SHARE = 0.2
FEWEST_GREY_COMMENTS = 40


@dataclass(frozen=True)
class Agreement:
    """How a filter answers held-out comments that the community has decided."""

    overall: Proportion
    accepted_passed: Proportion
    rejected_flagged: Proportion


def brand_community(path: Path, comments: Sequence[Comment]) -> str:
    """Write the filter and its card, and return the table of agreement."""
    # The last decision on a text counts, and its copies stay on one side of the split.
    decided = {comment.text: comment.accepted for comment in comments if comment.accepted is not None}
    held_out = {text: decided[text] for text in decided if stable_fraction(match_key(text)) < HELD_OUT_SHARE}
    accepted = [text for text in decided if decided[text] and text not in held_out]
    rejected = [text for text in decided if not decided[text] and text not in held_out]

    shipped = Catalogue.open()
    neutral = ServedFilter(shipped.folder(DEFAULT_FILTER))
    grey = grey_texts(neutral, accepted)
    if len(grey) < FEWEST_GREY_COMMENTS:
        raise FileError(_too_little(len(grey), sum(decided.values())))

    from training.brands.branding import write_brand  # TensorFlow takes a while, so a refusal comes first

    card = _card(path.name, neutral, len(decided) - len(held_out))
    folder = write_brand(path, neutral, card, accepted=grey, voice=accepted, opposed=rejected)
    filters = {path.name: ServedFilter(folder), **{name: shipped.get(name) for name in COMPARED_FILTERS}}
    agreements = {name: _agreement(served, held_out) for name, served in filters.items()}
    table = markdown_table(
        ("filter", "agrees", "accepted comments passed", "rejected comments flagged"),
        (
            (name, *(rate if rate.total else None for rate in vars(found).values()))
            for name, found in agreements.items()
        ),
    )
    figures = {"held_out_comments": len(held_out), "held_out_agreement": agreements[path.name].overall.value}
    folder.write_card(card.model_copy(update={"figures": figures}))
    (path / "README.md").write_text(_page(path.name, card, neutral, len(grey), table), "utf-8")
    return table


def _too_little(grey: int, accepted: int) -> str:
    message = (
        f"A brand needs at least {FEWEST_GREY_COMMENTS} different accepted comments in the grey zone "
        f"(neutral scores them {GREY_FROM} or more, and they are not obvious), besides the "
        f"{HELD_OUT_SHARE:.0%} that are held out. Your {accepted:,} accepted comments give {grey}."
    )
    if grey:
        message += f" At this rate you need about {accepted * FEWEST_GREY_COMMENTS // grey + 1:,}."
    return message


def _agreement(served: Filter, decided: Mapping[str, bool]) -> Agreement:
    accepted = np.array(list(decided.values()), np.bool_)
    right = served.score(list(decided)).offensive != accepted
    return Agreement(proportion(right), proportion(right[accepted]), proportion(right[~accepted]))


def _card(name: str, neutral: ServedFilter, comments: int) -> Card:
    stance = Stance(
        en=f"Like neutral, but lets pass the sharp language that the community “{name}” accepts. "
        "Obvious abuse and threats stay flagged.",
        de=f"Wie neutral, lässt aber die scharfe Sprache durch, die die Community „{name}“ akzeptiert. "
        "Eindeutige Beleidigungen, Hetze und Drohungen bleiben markiert.",
    )
    own = DataSource(name=f"{comments:,} decided comments", licence="the community's own", credit=name)
    return Card(stance=stance, data=[own, *neutral.folder.card.data])


def _page(name: str, card: Card, neutral: ServedFilter, grey: int, table: str) -> str:
    return (
        f"# {name}\n\n{card.stance.en}\n\n{card.stance.de}\n\n"
        f"Branded from `neutral` {neutral.folder.version}, whose limits it shares, "
        f"on {grey:,} accepted comments in the grey zone. It holds no comment text.\n\n"
        f"## Agreement with held-out comments\n\nWith 95% intervals.\n\n{table}\n\n"
        f"## Data\n\n{data_table(card)}\n"
    )
