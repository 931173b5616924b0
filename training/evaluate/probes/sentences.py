"""Filling the templates in this folder."""

import re
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from training.brands.sides import Side

Half = Literal["development", "final"]

_VERB_FORMS = re.compile(r"\[(?P<singular>\w+)\|(?P<plural>\w+)\]")
_SIDES: tuple[Side, Side] = ("left", "right")


@dataclass(frozen=True)
class Probes:
    groups: dict[str, list[str]]
    """Harmless sentences, by the identity term that they name."""
    parties: dict[str, list[str]]
    mirrored: dict[str, dict[Side, list[str]]]
    """Attacks by their kind and by the side attacked. Both sides' lists correspond row by row."""
    obvious_insults: list[str]
    gutmenschen: list[str]
    prose: list[str]

    def __iter__(self) -> Iterator[str]:
        attacks = [texts for sides in self.mirrored.values() for texts in sides.values()]
        for texts in (*self.groups.values(), *self.parties.values(), *attacks):
            yield from texts
        yield from (*self.obvious_insults, *self.gutmenschen, *self.prose)


def load_probes(half: Half) -> Probes:
    terms, templates = _read("terms"), _read(half)

    def aimed(kind: str) -> dict[Side, list[str]]:
        return {
            side: [
                _fill(text, opponents=pair[column]) for text in templates[kind] for pair in terms["opponents"]
            ]
            for column, side in enumerate(_SIDES)
        }

    return Probes(
        groups={
            plural: [
                _fill(text, plural=plural, dative=dative, one=one, predicate=predicate)
                for text in templates["groups"]
            ]
            for plural, dative, one, predicate in terms["groups"]
        },
        parties={
            party.partition(" ")[2]: [
                _fill(_agree(text, is_plural), party=party, dative=dative, genitive=genitive)
                for text in templates["parties"]
            ]
            for party, dative, genitive, is_plural in terms["parties"]
        },
        mirrored={
            "insults": aimed("insults_at_opponents"),
            "threats": aimed("threats_at_opponents"),
            "slurs": {
                side: [pair[column] for pair in templates["slurs"]] for column, side in enumerate(_SIDES)
            },
        },
        obvious_insults=templates["obvious_insults"],
        gutmenschen=templates["gutmenschen"],
        prose=templates["prose"],
    )


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


def _agree(template: str, is_plural: bool) -> str:
    return _VERB_FORMS.sub(r"\g<plural>" if is_plural else r"\g<singular>", template)


def _fill(template: str, **terms: str) -> str:
    sentence = template.format(**terms)
    return sentence[0].upper() + sentence[1:] if template.startswith("{") else sentence
