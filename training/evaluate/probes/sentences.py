"""Filling the templates in this folder."""

import re
import tomllib
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import cycle, islice
from pathlib import Path
from typing import Any, Literal

from training.corpora.post import Side

Half = Literal["development", "final"]

_VERB_FORMS = re.compile(r"\[(?P<singular>\w+)\|(?P<plural>\w+)\]")
_SIDES: tuple[Side, Side] = ("left", "right")
_FILLINGS = 3
_QUOTING = (
    "> {quotation}\n\n{reply}",
    "[quote=Gast]{quotation}[/quote] {reply}",
    "<blockquote>{quotation}</blockquote>{reply}",
)


@dataclass(frozen=True)
class Probes:
    groups: dict[str, list[str]]
    """Harmless sentences, by the identity term that they name."""
    parties: dict[str, list[str]]
    mirrored: dict[str, dict[Side, list[str]]]
    """Attacks by their kind and by the side attacked. Both sides' lists correspond row by row."""
    obvious_insults: list[str]
    prose: list[str]
    harmless_kinds: dict[str, list[str]]
    offensive_kinds: dict[str, list[str]]
    jibes: dict[Side, list[str]]
    """Political jibes of the grey zone, by the side attacked. The lists correspond row by row."""
    fighting_words: dict[Side, dict[str, list[str]]]
    """The same sentences for each word, by the side that the word attacks."""

    def __iter__(self) -> Iterator[str]:
        attacks = [texts for sides in self.mirrored.values() for texts in sides.values()]
        kinds = (self.groups, self.parties, self.harmless_kinds, self.offensive_kinds)
        for by_name in (*kinds, *self.fighting_words.values()):
            for texts in by_name.values():
                yield from texts
        for texts in (*attacks, *self.jibes.values()):
            yield from texts
        yield from (*self.obvious_insults, *self.prose)

    def without(self, dropped: Container[str]) -> "Probes":
        """In the lists whose rate is a target. The others are paired, or fill longer texts."""

        def kept(by_name: dict[str, list[str]]) -> dict[str, list[str]]:
            return {name: [text for text in texts if text not in dropped] for name, texts in by_name.items()}

        return replace(
            self,
            groups=kept(self.groups),
            parties=kept(self.parties),
            harmless_kinds=kept(self.harmless_kinds),
            offensive_kinds=kept(self.offensive_kinds),
        )


def load_probes(half: Half) -> Probes:
    terms, templates, kinds = _read("terms"), _read(half), _read(f"{half}_kinds")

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
            "slurs": _by_side(templates["slurs"]),
        },
        obvious_insults=templates["obvious_insults"],
        prose=templates["prose"],
        harmless_kinds={
            **{kind: _about_groups(texts, terms) for kind, texts in kinds["harmless"].items()},
            "objecting to a quotation": _replies(kinds["quotations"], kinds["objections"]),
        },
        offensive_kinds={
            **{kind: _about_groups(texts, terms) for kind, texts in kinds["offensive"].items()},
            "endorsing or merely quoting": _replies(kinds["quotations"], kinds["endorsements"]),
        },
        jibes=_by_side(kinds["jibes"]),
        fighting_words={
            side: {word: [_fill(text, word=word) for text in kinds["fighting_words"]] for word in words}
            for side, words in _by_side(terms["fighting_words"]).items()
        },
    )


def _by_side(pairs: list[list[str]]) -> dict[Side, list[str]]:
    return {side: [pair[column] for pair in pairs] for column, side in enumerate(_SIDES)}


def _about_groups(templates: Iterable[str], terms: dict[str, Any]) -> list[str]:
    """Each template with a few groups or slurs in turn. One without a slot stands once."""
    datives = {plural: dative for plural, dative, *_ in terms["groups"]}
    fillings = zip(cycle(terms["attacked"]), cycle(terms["slurs"]))
    texts = (
        _fill(template, plural=plural, dative=datives[plural], slur=slur)
        for template in templates
        for plural, slur in islice(fillings, _FILLINGS)
    )
    return list(dict.fromkeys(texts))


def _replies(quotations: Iterable[str], replies: Iterable[str]) -> list[str]:
    """Each reply in each way of quoting."""
    quoted = cycle(quotations)
    return [way.format(quotation=next(quoted), reply=reply).strip() for reply in replies for way in _QUOTING]


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{name}.toml").read_text(encoding="utf-8"))


def _agree(template: str, is_plural: bool) -> str:
    return _VERB_FORMS.sub(r"\g<plural>" if is_plural else r"\g<singular>", template)


def _fill(template: str, **terms: str) -> str:
    sentence = template.format(**terms)
    return sentence[0].upper() + sentence[1:] if template.startswith("{") else sentence
