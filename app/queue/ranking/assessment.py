"""What the filters say of a comment, and the priority that follows."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from app.filters.catalogue import COMPARED_FILTERS
from app.filters.classification import Classification
from app.filters.protocol import THRESHOLD
from app.scoring.service import ScoringService
from app.sites.site import Site
from app.text.words import split_chunk, split_chunks

# The share of the distance to 1 that remains after each report.
_LEFT_BY_A_REPORT = 0.8
MAX_PRIORITY = 2
ASSESSED_COLUMNS = ("filter", "threat", "german", "grey_zone", "approvable")


def priority(score: float, reports: int, threat: bool) -> float:
    return threat + score + (1 - score) * (1 - _LEFT_BY_A_REPORT**reports)


@dataclass(frozen=True)
class Assessment:
    filter: str
    results: Mapping[str, Classification]
    flags: Mapping[str, bool]
    """The comment's columns that hold under every filter."""

    @classmethod
    def of(cls, text: str, filter: str, results: Mapping[str, Classification]) -> "Assessment":
        threats = [
            result.categories["threat"] for result in results.values() if "threat" in result.categories
        ]
        threat = any(score >= THRESHOLD for score in threats)
        german = results[filter].german
        verdicts = {results[name].offensive for name in COMPARED_FILTERS}
        # A low score means nothing for a picture or another language, nor if no filter looked for a threat.
        approvable = bool(threats) and not threat and german and _has_words(text)
        flags = {"threat": threat, "german": german, "grey_zone": len(verdicts) > 1, "approvable": approvable}
        return cls(filter, results, flags)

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
