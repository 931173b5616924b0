from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from datetime import UTC, datetime, timedelta
from statistics import median
from typing import TypeVar

from app.db.columns import now
from app.filters.catalogue import Catalogue
from app.filters.folder import Card
from app.queue.transparency import repository
from app.queue.transparency.repository import Alike, CaseFacts, Period
from app.queue.transparency.schemas import (
    Appeals,
    ByWhom,
    FilterUse,
    Notices,
    Overturned,
    Overturns,
    Rejections,
    Report,
)
from app.sites.scope import Scope

Item = TypeVar("Item")
Name = TypeVar("Name", bound=Hashable)


def read_overturned(scope: Scope, days: int) -> Overturned:
    at = now()
    decisions = repository.count_decisions(scope, Period(at - timedelta(days=days), at))
    rejected = [each for each in decisions if each.status == "rejected"]
    approved = [each for each in decisions if each.status == "approved"]
    return Overturned(
        filters=_overturns(rejected, lambda each: each.filter if each.flagged else None),
        house_rules=_overturns(rejected, lambda each: each.house_rule),
        signals=_overturns(rejected, lambda each: each.signal),
        reject_above=_overturns(rejected, lambda each: each.actor if _by_threshold(each) else None),
        approve_below=_overturns(approved, lambda each: each.actor if _by_threshold(each) else None),
    )


def read_report(scope: Scope, catalogue: Catalogue, year: int) -> Report:
    period = Period(datetime(year, 1, 1, tzinfo=UTC), datetime(year + 1, 1, 1, tzinfo=UTC))
    decisions = repository.count_decisions(scope, period)
    rejected = [each for each in decisions if each.status == "rejected"]
    cases = _grouped(repository.read_cases(scope, period), lambda case: case.kind)
    notices, appeals = cases.get("notice", []), cases.get("appeal", [])
    by_rule = _grouped(rejected, lambda each: (each.ground, each.house_rule, each.category))
    rejections = [
        Rejections(
            **dict(_by_whom(own)),
            ground=ground,
            house_rule=house_rule,
            category=category,
            detected=_total(each for each in own if each.detected or each.automatic),
        )
        for (ground, house_rule, category), own in by_rule.items()
    ]
    installed = catalogue.names_on(scope.site)
    return Report(
        site=scope.site,
        year=year,
        made_at=now(),
        comments=repository.count_comments(scope, period),
        approved=_by_whom([each for each in decisions if each.status == "approved"]),
        rejected=_by_whom(rejected),
        median_seconds=_median(repository.seconds_pending(scope, period)),
        rejections=sorted(rejections, key=lambda row: (-row.by_people - row.automatic, row.house_rule or "")),
        sources={source: _total(own) for source, own in _grouped(rejected, lambda each: each.source).items()},
        notices=_notices(notices),
        notices_by_category={
            category: _notices(own) for category, own in _grouped(notices, lambda case: case.category).items()
        },
        appeals=_appeals(appeals),
        appeals_against_automatic=_appeals([case for case in appeals if case.against_automatic]),
        filters=[
            _filter_use(name, catalogue.folder(name).card if name in installed else None, own)
            for name, own in _grouped(decisions, lambda each: each.filter).items()
        ],
    )


def _overturns(decisions: Iterable[Alike], name_of: Callable[[Alike], str | None]) -> list[Overturns]:
    return [
        Overturns(
            name=name,
            decisions=_total(own),
            appealed=_total(each for each in own if each.appealed),
            overturned=_total(each for each in own if each.overturned),
        )
        for name, own in _grouped(decisions, name_of).items()
    ]


def _by_whom(decisions: Sequence[Alike]) -> ByWhom:
    automatic = _total(each for each in decisions if each.automatic)
    return ByWhom(by_people=_total(decisions) - automatic, automatic=automatic)


def _notices(cases: Sequence[CaseFacts]) -> Notices:
    outcomes = Counter(case.outcome for case in cases)
    illegal = sum(case.ground == "illegal" for case in cases)
    return Notices(
        received=len(cases),
        from_trusted_flaggers=sum(case.trusted_flagger for case in cases),
        removed_as_illegal=illegal,
        removed_under_rules=outcomes["removed"] - illegal,
        kept=outcomes["kept"],
        edited=outcomes["edited"],
        withdrawn=outcomes["withdrawn"],
        waiting=outcomes[None],
        median_seconds=_median_wait(cases),
    )


def _appeals(cases: Sequence[CaseFacts]) -> Appeals:
    outcomes = Counter(case.outcome for case in cases)
    return Appeals(
        received=len(cases),
        overturned=outcomes["overturned"],
        confirmed=outcomes["confirmed"],
        edited=outcomes["edited"],
        withdrawn=outcomes["withdrawn"],
        waiting=outcomes[None],
        median_seconds=_median_wait(cases),
    )


def _filter_use(name: str, card: Card | None, decisions: Sequence[Alike]) -> FilterUse:
    automatic = [each for each in decisions if _by_threshold(each)]
    approved = [each for each in decisions if not each.automatic and each.status == "approved"]
    rejected = [each for each in decisions if not each.automatic and each.status == "rejected"]
    return FilterUse(
        name=name,
        versions=sorted({each.version for each in decisions}),
        stance=card.stance if card else None,
        figures=card.figures if card else {},
        automatic=_total(automatic),
        overturned=_total(each for each in automatic if each.overturned),
        approved_by_people=_total(approved),
        flagged_but_approved=_total(each for each in approved if each.flagged),
        rejected_by_people=_total(rejected),
        passed_but_rejected=_total(each for each in rejected if not each.flagged),
    )


def _by_threshold(decisions: Alike) -> bool:
    return decisions.automatic and not (decisions.signal or decisions.on_platform)


def _grouped(items: Iterable[Item], name_of: Callable[[Item], Name | None]) -> dict[Name, list[Item]]:
    """In the order of their names, and without the items that have none."""
    groups = defaultdict(list)
    for item in items:
        if (name := name_of(item)) is not None:
            groups[name].append(item)
    return {name: groups[name] for name in sorted(groups, key=str)}


def _total(decisions: Iterable[Alike]) -> int:
    return sum(each.size for each in decisions)


def _median_wait(cases: Iterable[CaseFacts]) -> float | None:
    return _median([(case.answered_at - case.at).total_seconds() for case in cases if case.answered_at])


def _median(values: Sequence[float]) -> float | None:
    return median(values) if values else None
