"""Whose grey-zone comments a brand lets pass."""

from collections.abc import Mapping, Sequence
from itertools import compress, cycle

import numpy as np

from app.filters.protocol import Filter
from training.brands.grey import grey_texts
from training.corpora.library import Corpora
from training.corpora.post import Side
from training.evaluate.labelled import HeldOut
from training.evaluate.metrics import Proportion, proportion
from training.transfer.voices import Voice, Voices, validation_texts

MAIN_SOURCE = "GermEval 2021"
TEST_FILES = {
    "GermEval 2019, test file": ("germeval2019",),
    "Three more test files": ("germeval2018", "gmhp7k", "harmful-content"),
}
LENGTHENED = "{}, between two calm comments"
CALM_BELOW = 0.1
LONGEST_CALM = 200

ByVoice = dict[Voice, list[str]]


def grey_flags(neutral: Filter, corpora: Corpora, split: HeldOut, calm: Sequence[str]) -> dict[str, ByVoice]:
    """Real comments that neutral flags below the floor, by their source and their model-labelled voice."""
    voices = Voices()
    if split == "validation":
        sources = {"validation": validation_texts(corpora, voices)}
    else:
        sources = {
            MAIN_SOURCE: voices.by_voice([post.text for post in corpora.load("germeval2021")]),
            **{
                title: voices.by_voice([post.text for post in corpora.split("test", *names)])
                for title, names in TEST_FILES.items()
            },
        }
    if calm:
        title, first = next(iter(sources.items()))
        around = cycle(calm)
        sources[LENGTHENED.format(title)] = {
            voice: [f"{next(around)}\n{text}\n{next(around)}" for text in texts]
            for voice, texts in first.items()
        }
    return {
        title: {voice: grey_texts(neutral, texts) for voice, texts in source.items()}
        for title, source in sources.items()
        if any(source.values())
    }


def calm_comments(neutral: Filter, comments: Sequence[str]) -> list[str]:
    short = [text for text in comments if len(text) <= LONGEST_CALM]
    return list(compress(short, neutral.score(short).score < CALM_BELOW))


def passed(judge: Filter, flags: Mapping[str, ByVoice]) -> dict[str, dict[Voice, Proportion]]:
    return {
        title: {voice: proportion(~judge.score(texts).offensive) for voice, texts in source.items()}
        for title, source in flags.items()
    }


def mirrored_verdicts(brands: Mapping[str, Filter], jibes: Mapping[Side, list[str]]) -> Proportion:
    """How often `left` judges a jibe as `right` judges its mirror image."""
    both = [*jibes["left"], *jibes["right"]]
    mirrors = [*jibes["right"], *jibes["left"]]
    return proportion(
        np.equal(brands["left"].score(both).offensive, brands["right"].score(mirrors).offensive)
    )
