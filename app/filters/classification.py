"""What a filter says of a text, in the shape that the API and the command line give it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from numpy.typing import NDArray
from pydantic import Field

from app.filters.folder import FilterFolder
from app.filters.protocol import Filter, Scores
from app.filters.together import score_together
from app.text.language import are_german
from app.text.sentences import split_sentences


# A plain dataclass, which orjson writes without validating a thousand of them again.
@dataclass
class Classification:
    filter: str
    version: Annotated[str, Field(description="A digest of the filter's files.")]
    score: Annotated[float, Field(ge=0, le=1)]
    offensive: Annotated[bool, Field(description="Whether `score` is 0.5 or more.")]
    obvious: Annotated[bool, Field(description="Abuse that no branded filter scores below `neutral`.")]
    german: Annotated[bool, Field(description="If false, a low score means nothing.")]
    categories: Annotated[dict[str, float], Field(description="Empty where the filter has none.")]
    votes: Annotated[dict[str, bool], Field(description="An ensemble's verdicts, otherwise empty.")]
    quotes_offence: Annotated[bool, Field(description="If true, `score` cannot tell objection from assent.")]


def classify(filters: Sequence[Filter], texts: Sequence[str]) -> list[list[Classification]]:
    """For each filter, its verdict on each text."""
    sentences = list(map(split_sentences, texts))
    german = list(map(are_german, sentences))
    return [
        _classifications(chosen.folder, scores, german)
        for chosen, scores in zip(filters, score_together(filters, texts, sentences), strict=True)
    ]


def _classifications(folder: FilterFolder, scores: Scores, german: list[bool]) -> list[Classification]:
    name, version = folder.name, folder.version
    columns = (
        scores.score.tolist(),
        scores.offensive.tolist(),
        scores.obvious.tolist(),
        german,
        _rows(scores.categories, len(german)),
        _rows(scores.votes, len(german)),
        [False] * len(german) if scores.quotes_offence is None else scores.quotes_offence.tolist(),
    )
    return [Classification(name, version, *row) for row in zip(*columns, strict=True)]


def _rows(columns: Mapping[str, NDArray[Any]], count: int) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = [{} for _ in range(count)]
    for name, column in columns.items():
        for row, value in zip(rows, column.tolist(), strict=True):
            row[name] = value
    return rows
