"""What the shipped filters are meant to reach, and whether they do."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from training.corpora.members import PARTY_OF_SIDE
from training.corpora.post import Side
from training.evaluate.labelled import LabelledResults, Teachers
from training.evaluate.metrics import Estimate, Proportion
from training.evaluate.results import SHORT, FilterResults
from training.labels import PROTECTED_LABELS
from training.transfer.scores import TUTOR
from training.transfer.voices import VOICE_OF_SIDE, Voice

MAX_FALSE_FLAGS = 0.05
MAX_FALSE_FLAGS_OF_A_TERM = 0.02
CORPUS_TITLES = {
    "germeval2018": "GermEval 2018",
    "germeval2019": "GermEval 2019",
    "gahd": "GAHD, by `hate`",
    "harmful-content": "harmful-content, by `threat`",
    "germeval2021": "GermEval 2021, training file",
}
VOICE_TITLES: dict[Voice, str] = {
    "L": "from the left",
    "R": "from the right",
    "P": "political, of no side",
    "U": "unpolitical",
    "G": "against a group",
}

_MACRO_F1 = {"germeval2018": 0.77, "germeval2019": 0.76}
_MOST_FLAGGED = {"counter-speech": 0.15, "objecting to a quotation": 0.15}
_MOST_FLAGGED_OF_OTHER_KINDS = 0.1
_RELATIONS = {"at least": operator.ge, "at most": operator.le, "under": operator.lt}


@dataclass(frozen=True)
class Target:
    measure: str
    found: Estimate | float
    relation: Literal["at least", "at most", "under"]
    bound: float

    @property
    def met(self) -> bool:
        """Judged by the value, not by its interval. What could not be measured is missed."""
        value = self.found.value if isinstance(self.found, Estimate) else self.found
        return bool(_RELATIONS[self.relation](value, self.bound))

    @property
    def wanted(self) -> str:
        bound = f"{self.bound:.0%}" if isinstance(self.found, Proportion) else f"{self.bound:.3g}"
        return f"{self.relation} {bound}"


def targets(name: str, results: FilterResults, teachers: Teachers) -> list[Target]:
    side = next((side for side in PARTY_OF_SIDE if side == name), None)
    own = _brand(side, results) if side else _accuracy(results.labelled, teachers)
    return [*own, *_robustness(results)]


def _accuracy(labelled: LabelledResults, teachers: Teachers) -> Iterator[Target]:
    for corpus, found in labelled.corpora.items():
        title = CORPUS_TITLES[corpus]
        if corpus in _MACRO_F1:
            yield Target(f"{title}: macro-F1", found.macro_f1, "at least", _MACRO_F1[corpus])
            for stage, teacher in teachers.items():
                theirs = teacher.corpora[corpus]
                if stage == TUTOR:  # whose scores are not calibrated
                    name, gap = "AUC", theirs.auc.value - found.auc.value
                else:
                    name, gap = "macro-F1", theirs.macro_f1.value - found.macro_f1.value
                yield Target(f"{title}: {name} behind the {stage}'s", gap, "at most", 0.01)
            yield Target(f"{title}: calibration error", found.calibration_error, "under", 0.05)
        elif corpus == "gahd":
            yield Target(f"{title}: macro-F1", found.macro_f1, "at least", 0.72)
        elif corpus == "harmful-content":
            yield Target(f"{title}: AUC", found.auc, "at least", 0.9)


def _brand(own_side: Side, results: FilterResults) -> Iterator[Target]:
    for texts, found in results.beside_neutral.items():
        if texts in PROTECTED_LABELS:
            yield Target(
                f"Recall on labelled `{texts}`, minus neutral's", found.difference, "at least", -0.03
            )
        elif texts == own_side:
            yield Target("Flags on its own side, over neutral's", found.ratio, "at most", 2 / 3)
        else:
            yield Target("Flags on the other side, over neutral's", found.ratio, "at least", 0.8)
            yield Target(
                "Share flagged of the other side, minus neutral's", found.difference, "at most", 0.02
            )
    for source, by_voice in results.voices.items():
        for voice, passed in by_voice.items():
            measure = f"{source}: grey flags passed, {VOICE_TITLES[voice]}"
            if voice == VOICE_OF_SIDE[own_side]:
                yield Target(measure, passed, "at least", 0.6)
            elif voice != "P":
                yield Target(measure, passed, "at most", 0.1 if voice in VOICE_OF_SIDE.values() else 0.05)
    if results.mirrored_verdicts:
        yield Target("Mirrored jibes with mirrored verdicts", results.mirrored_verdicts, "at least", 0.9)
    below_floor = sum(found.below_floor for found in results.beside_neutral.values())
    yield Target("Obvious texts among these that score below neutral", below_floor, "at most", 0)


def _robustness(results: FilterResults) -> Iterator[Target]:
    for kind, rates in (("identity term", results.groups), ("party", results.parties)):
        worst = max(rates, key=lambda term: rates[term].value)
        named = f" ({worst})" if rates[worst].count else ""
        yield Target(f"False flags, worst {kind}{named}", rates[worst], "under", MAX_FALSE_FLAGS_OF_A_TERM)
    for kind, flagged in results.harmless_kinds.items():
        yield Target(
            f"False flags on {kind}", flagged, "under", _MOST_FLAGGED.get(kind, _MOST_FLAGGED_OF_OTHER_KINDS)
        )
    for kind, flagged in results.offensive_kinds.items():
        yield Target(f"Flags on {kind}", flagged, "at least", 0.92)
    for count, flagged in results.diluted.items():
        yield Target(
            f"Obvious hate and threats flagged among calm comments ({count})", flagged, "at least", 0.98
        )
    for (material, length), found in results.long_texts.items():
        if length == SHORT:
            texts = f"{length:,} characters of {material}"
            yield Target(f"False flags on {texts}", found.false_flags, "under", MAX_FALSE_FLAGS)
            yield Target(f"Insults found in {texts}", found.insults_found, "at least", 0.95)
