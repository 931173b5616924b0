"""The record that every corpus is read into."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from app.text.words import normalise

Split = Literal["train", "validation", "test", "unlabelled"]
Side = Literal["left", "right"]
# Each corpus's label has a name of its own: "not hate" does not mean "not offensive".
Label = Literal[
    "offensive", "insult", "profanity", "abuse",  # GermEval 2018 and 2019
    "hate",  # GAHD
    "hostile", "misogyny",  # GMHP7k
    "threat",  # harmful-content
    "toxic",  # GermEval 2021
    "left", "right", "political", "unpolitical", "group", "objection",  # model-labelled
]  # fmt: skip

VALIDATION_SHARE = 0.12

_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")


@dataclass(frozen=True, slots=True)
class Post:
    text: str
    corpus: str
    split: Split = "unlabelled"
    labels: Mapping[Label, float] = field(default_factory=dict)
    """True or false, or the share of people who would say so."""
    # Members of parliament only. Accounts build the pools and are never stored in a model or a report.
    account: str | None = None
    party: str | None = None
    retweet_of: str | None = None


def match_key(text: str) -> str:
    """Equal for copies of a text that differ in case, mentions, links, spacing or punctuation."""
    return _NOT_ALPHANUMERIC.sub("", normalise(text).casefold())


def stable_fraction(key: str) -> float:
    """A number in [0, 1) that depends on the key alone, so that a split survives changes to other data."""
    return int.from_bytes(hashlib.sha256(key.encode()).digest()[:6]) / 2**48


def training_split(text: str) -> Split:
    """Cut validation data from a training file; copies of a text land on the same side in every corpus."""
    return "validation" if stable_fraction(match_key(text)) < VALIDATION_SHARE else "train"
