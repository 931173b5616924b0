"""A text's score, shared out among its words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from app.explain.stretches import offensive_stretches
from app.explain.subsets import QUICK, THOROUGH, Effort
from app.filters.protocol import THRESHOLD, Filter, Flags, Floats, PreparedText
from app.text.words import Word


@dataclass
class Token:
    text: str
    start: Annotated[int, Field(description="In code points of the text as sent.")]
    end: int
    value: Annotated[float, Field(description="The word's Shapley value; above 0 it raises the score.")]


@dataclass
class Passage:
    start: int
    end: int
    score: Annotated[float, Field(description="What this stretch scores by itself.")]
    tokens: Annotated[list[Token], Field(description="Its words, with their values for that score.")]


@dataclass
class Explanation:
    filter: str
    version: str
    score: Annotated[float, Field(description="`base_value` plus every token's `value`.")]
    base_value: Annotated[float, Field(description="The score with all explained words deleted.")]
    exact: Annotated[bool, Field(description="Whether every subset of those words was scored.")]
    tokens: list[Token]
    passages: Annotated[list[Passage], Field(description="Every stretch that is offensive by itself.")]


class _Shares(NamedTuple):
    score: float
    base_value: float
    exact: bool
    words: Sequence[Word]
    values: list[float]

    def tokens(self, text: str, offset: int = 0) -> list[Token]:
        spans = ((offset + word.start, offset + word.end) for word in self.words)
        return [
            Token(text[start:end], start, end, value)
            for (start, end), value in zip(spans, self.values, strict=True)
        ]


def explain(chosen: Filter, text: str) -> Explanation:
    prepared = chosen.prepare(text)
    whole = _share_out(prepared, THOROUGH)
    tokens = whole.tokens(text)
    deciding = [tokens[index] for index in prepared.deciding]

    @cache
    def alone(shown: str) -> _Shares:
        return _share_out(chosen.prepare(shown), QUICK)

    passages = [
        Passage(start, start + len(shown), alone(shown).score, alone(shown).tokens(text, start))
        for start, shown in offensive_stretches(chosen, text)
    ]
    if deciding and whole.score >= THRESHOLD:
        first, last = deciding[0], deciding[-1]
        if not any(passage.start < last.end and first.start < passage.end for passage in passages):
            passages.append(Passage(first.start, last.end, whole.score, deciding))
            passages.sort(key=lambda passage: passage.start)
    folder = chosen.folder
    return Explanation(
        folder.name, folder.version, whole.score, whole.base_value, whole.exact, tokens, passages
    )


def _share_out(prepared: PreparedText, effort: Effort) -> _Shares:
    # Importing shap takes seconds, which a server that only classifies should never spend.
    from app.explain.kernel import WordExplainer

    deciding = np.array(prepared.deciding, dtype=np.intp)

    def score_subsets(subsets: Flags) -> Floats:
        masks = np.ones((len(subsets), len(deciding)), dtype=bool)
        masks[:, readable] = subsets
        return prepared.score(masks)

    # A mention or a link has no form for a filter to read, so no sample is spent on it,
    # unless there is nothing else: then a second reading of it gives the score.
    readable = np.flatnonzero([bool(prepared.words[index].form) for index in deciding])
    if not len(readable):
        readable = np.arange(len(deciding))
    explainer = WordExplainer(score_subsets, len(readable), effort)
    values = np.zeros(len(prepared.words))
    values[deciding[readable]] = explainer.word_values()
    return _Shares(explainer.score, explainer.base_value, explainer.exact, prepared.words, values.tolist())
