"""What the filters say of a comment."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from app.filters.catalogue import COMPARED_FILTERS
from app.filters.classification import Classification
from app.filters.protocol import THRESHOLD
from app.queue.triage import Doubt
from app.scoring.service import ScoringService
from app.sites.site import Site
from app.text.words import split_chunk, split_chunks

ASSESSED_COLUMNS = ("filter", "threat", "german", "grey_zone", "holds")


@dataclass(frozen=True)
class Assessment:
    filter: str
    results: Mapping[str, Classification]
    flags: Mapping[str, bool]
    """The comment's columns that hold under every filter."""
    doubts: tuple[Doubt, ...]

    @classmethod
    def of(cls, text: str, filter: str, results: Mapping[str, Classification]) -> "Assessment":
        threats = [
            result.categories["threat"] for result in results.values() if "threat" in result.categories
        ]
        threat = any(score >= THRESHOLD for score in threats)
        german = results[filter].german
        verdicts = {results[name].offensive for name in COMPARED_FILTERS}
        doubts: dict[Doubt, bool] = {
            "threat": threat,
            "not_german": not german,
            "no_words": not _has_words(text),
            "quotes_offence": any(result.quotes_offence for result in results.values()),
            "unchecked": not threats,
        }
        flags = {"threat": threat, "german": german, "grey_zone": len(verdicts) > 1}
        return cls(filter, results, flags, tuple(doubt for doubt, raised in doubts.items() if raised))

    @property
    def score(self) -> float:
        return self.results[self.filter].score


def _has_words(text: str) -> bool:
    """As opposed to only links, mentions, emoji and punctuation. A link may well lead to a picture."""
    return any(
        word.kind in ("word", "hashtag") for chunk in split_chunks(text) for word in split_chunk(chunk)
    )


def scoring_filters(site: Site) -> tuple[str, ...]:
    """Those that rank, and those that find threats and the grey zone whichever rank."""
    return (*COMPARED_FILTERS, *sorted(set(site.policy.ranking_filters) - set(COMPARED_FILTERS)))


async def assess(
    scoring: ScoringService, site: Site, texts: Sequence[str], own_filters: Sequence[str]
) -> list[Assessment]:
    """Score each text under its own filter and the site's."""
    wanted: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for index, own in enumerate(own_filters):
        wanted[tuple(dict.fromkeys([*scoring_filters(site), own]))].append(index)
    results: list[dict[str, Classification]] = [{} for _ in texts]
    for names, indices in wanted.items():
        for answer in await scoring.compare(names, [texts[index] for index in indices]):
            for index, result in zip(indices, answer, strict=True):
                results[index][result.filter] = result
    # Off the event loop, since a text without words is read to its end.
    return await asyncio.to_thread(lambda: list(map(Assessment.of, texts, own_filters, results)))
