"""A text's score, shared out among its words."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from app.filters.protocol import Filter, Flags, Floats


@dataclass
class Token:
    text: str
    start: Annotated[int, Field(description="In code points of the text as sent.")]
    end: int
    value: Annotated[float, Field(description="The word's Shapley value; above 0 it raises the score.")]


@dataclass
class Explanation:
    filter: str
    version: str
    score: Annotated[float, Field(description="`base_value` plus every token's `value`.")]
    base_value: Annotated[float, Field(description="The score with all explained words deleted.")]
    exact: Annotated[bool, Field(description="Whether every subset of those words was scored.")]
    tokens: list[Token]


def explain(chosen: Filter, text: str) -> Explanation:
    # Importing shap takes seconds, which a server that only classifies should never spend.
    from app.explain.kernel import WordExplainer

    prepared = chosen.prepare(text)
    deciding = np.array(prepared.deciding, dtype=np.intp)
    # A mention or a link has no form for a filter to read, so no sample is spent on it.
    readable = np.flatnonzero([bool(prepared.words[index].form) for index in deciding])

    def score_subsets(subsets: Flags) -> Floats:
        masks = np.ones((len(subsets), len(deciding)), dtype=bool)
        masks[:, readable] = subsets
        return prepared.score(masks)

    explainer = WordExplainer(score_subsets, len(readable))
    values = np.zeros(len(prepared.words))
    values[deciding[readable]] = explainer.word_values()
    tokens = [
        Token(text[word.start : word.end], word.start, word.end, value)
        for word, value in zip(prepared.words, values.tolist(), strict=True)
    ]
    folder = chosen.folder
    return Explanation(
        folder.name, folder.version, explainer.score, explainer.base_value, explainer.exact, tokens
    )
