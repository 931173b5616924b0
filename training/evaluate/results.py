"""Everything that is measured of a filter, and the texts that it is measured on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from statistics import fmean

from app.explain.attribution import explain
from app.filters.catalogue import DEFAULT_FILTER
from app.filters.protocol import Filter
from training.corpora.library import Corpora
from training.corpora.members import PARTY_OF_SIDE, side_texts
from training.corpora.post import Side
from training.evaluate import voices
from training.evaluate.branding import BesideNeutral, compare_with_neutral
from training.evaluate.labelled import CORPORA_OF_CATEGORY, HeldOut, LabelledResults, measure_labelled
from training.evaluate.long_texts import (
    LongTextResults,
    LongTexts,
    among_others,
    build_long_texts,
    measure_long_texts,
)
from training.evaluate.metrics import Proportion, proportion
from training.evaluate.probes.copies import untrained_probes
from training.evaluate.probes.sentences import Probes
from training.labels import PROTECTED_LABELS
from training.transfer.voices import Voice
from training.workspace import console

SHORT, LONG = 2_000, 20_000
DILUTIONS = (1, 8)
# Validation is run over and over while training, so it takes fewer.
LONG_TEXT_COUNTS: dict[HeldOut, dict[int, int]] = {
    "validation": {SHORT: 100, LONG: 10},
    "test": {SHORT: 400, LONG: 100},
}


@dataclass(frozen=True)
class FilterResults:
    labelled: LabelledResults
    groups: dict[str, Proportion]
    """False flags, by the identity term named."""
    parties: dict[str, Proportion]
    mirrored: dict[str, dict[Side, Proportion]]
    long_texts: dict[tuple[str, int], LongTextResults]
    """By what they are made of, and their length."""
    beside_neutral: dict[str, BesideNeutral]
    """On each side's held-out accounts, and on texts with each of PROTECTED_LABELS."""
    harmless_kinds: dict[str, Proportion]
    """The share flagged, by kind."""
    offensive_kinds: dict[str, Proportion]
    diluted: dict[int, Proportion]
    """Obvious real hate and threats that stay flagged, by the number of calm real comments around each."""
    voices: dict[str, dict[Voice, Proportion]]
    """The share of neutral's grey flags that pass, by source."""
    mirrored_verdicts: Proportion | None
    """Of left and right together, so the same for all."""
    fighting_words: dict[Side, dict[str, float]]
    """Each word's mean attribution, by the side that it attacks."""


Results = Mapping[str, FilterResults]


def measure_filters(filters: Mapping[str, Filter], corpora: Corpora, split: HeldOut) -> Results:
    """`filters` must hold neutral, with which all are compared."""
    probes = untrained_probes("final" if split == "test" else "development")
    neutral = filters[DEFAULT_FILTER]
    comments = [post.text for post in corpora.split(split, "germeval2021") if not post.labels["toxic"]]
    calm = voices.calm_comments(neutral, comments)
    long_texts = _long_texts(probes, comments, split)
    compared = _compared_texts(corpora, split)
    abuse = [text for label in PROTECTED_LABELS for text in compared.get(label, [])]
    obvious = list(compress(abuse, neutral.score(abuse).obvious))
    diluted = {count: among_others(obvious, calm, count) for count in DILUTIONS if calm and obvious}
    grey_flags = voices.grey_flags(neutral, corpora, split, calm)
    mirrored = (
        voices.mirrored_verdicts(filters, probes.jibes) if filters.keys() >= set(PARTY_OF_SIDE) else None
    )
    scores = {
        name: {title: judge.score(texts) for title, texts in compared.items()}
        for name, judge in filters.items()
    }
    results = {}
    for name, judge in filters.items():
        console.log(f"Measuring {name}")
        results[name] = FilterResults(
            labelled=measure_labelled(judge.score, corpora, split),
            groups={term: _flagged(judge, texts) for term, texts in probes.groups.items()},
            parties={party: _flagged(judge, texts) for party, texts in probes.parties.items()},
            mirrored={
                kind: {side: _flagged(judge, texts) for side, texts in sides.items()}
                for kind, sides in probes.mirrored.items()
            },
            long_texts={key: measure_long_texts(judge, texts) for key, texts in long_texts.items()},
            beside_neutral={
                title: compare_with_neutral(scores[name][title], scores[DEFAULT_FILTER][title])
                for title in compared
            },
            harmless_kinds={kind: _flagged(judge, texts) for kind, texts in probes.harmless_kinds.items()},
            offensive_kinds={kind: _flagged(judge, texts) for kind, texts in probes.offensive_kinds.items()},
            diluted={count: _flagged(judge, texts) for count, texts in diluted.items()},
            voices=voices.passed(judge, grey_flags),
            mirrored_verdicts=mirrored,
            fighting_words={
                side: {word: word_weight(judge, word, texts) for word, texts in words.items()}
                for side, words in probes.fighting_words.items()
            },
        )
    return results


def word_weight(judge: Filter, word: str, texts: Sequence[str]) -> float:
    def weight(text: str) -> float:
        start = text.index(word)
        return sum(
            token.value for token in explain(judge, text).tokens if start <= token.start < start + len(word)
        )

    return fmean(map(weight, texts))


def _flagged(judge: Filter, texts: Sequence[str]) -> Proportion:
    return proportion(judge.score(texts).offensive)


def _long_texts(probes: Probes, comments: Sequence[str], split: HeldOut) -> dict[tuple[str, int], LongTexts]:
    return {
        (material, length): build_long_texts(parts, probes.obvious_insults, length, count)
        for material, parts in (("prose", probes.prose), ("comments", comments))
        for length, count in LONG_TEXT_COUNTS[split].items()
        if parts
    }


def _compared_texts(corpora: Corpora, split: HeldOut) -> dict[str, list[str]]:
    texts: dict[str, list[str]] = {side: side_texts(corpora, side, split) for side in PARTY_OF_SIDE}
    for label in PROTECTED_LABELS:
        posts = corpora.split(split, *CORPORA_OF_CATEGORY[label])
        texts[label] = [post.text for post in posts if post.labels[label]]
    return {title: found for title, found in texts.items() if found}
