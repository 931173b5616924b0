from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from pydantic import ValidationError

from app.errors import NotFound
from app.filters.protocol import THRESHOLD
from app.queue.comments.repository import open_cases
from app.queue.comments.service import number_of, read_comment
from app.queue.comments.state import State
from app.queue.digests import event_id
from app.queue.grounds import Grounds
from app.queue.statements import repository
from app.queue.statements.composing import Basis, Rejection, cited_rule, compose, last_day_of_appeal
from app.queue.statements.schemas import IssuedStatement, Source, Statement
from app.queue.triage import SIGNALS
from app.sites.house_rules import HouseRules
from app.sites.policy import Policy
from app.sites.scope import Scope

Row = Mapping[Any, Any]


class Rejected(NamedTuple):
    state: State
    entry: Row
    """Its entry in the log."""
    categories: Mapping[str, float]
    basis: Basis


def issue(scope: Scope, rejected: Sequence[Rejected]) -> None:
    """Stored whole, so that no later change of the house rules or the comment alters one."""
    rules = scope.policy.house_rules
    cases = open_cases(scope, [each.state.number for each in rejected if each.state.under_review])
    authors = repository.authors_of(scope, [each.state.number for each in rejected if each.basis.grounds])
    rows = []
    for each in rejected:
        rejection = _rejection(scope.policy, each, authors.get(each.state.number), cases[each.state.number])
        statement = compose(rules, rejection, each.basis)
        rule = cited_rule(rules, rejection, each.basis)
        rows.append(
            {
                "comment": each.state.number,
                "revision": each.entry["revision"],
                "house_rule": rule and rule.name,
                "spam": bool(rule and rule.spam),
                "ground": "illegal" if statement.illegal_content_legal_ground else "incompatible",
                "category": statement.category,
                "source": rejection.source,
                "detected": rejection.detected,
                "signal": each.basis.signal,
                "appealable": rejection.appealable_until is not None,
                "form": statement.model_dump(mode="json", exclude={"text"}, exclude_none=True),
                "text": statement.text,
            }
        )
    repository.insert_statements(scope, rows)


def upholding(rules: HouseRules, basis: Basis, standing: Row | None) -> Basis:
    """Whoever rejects a rejected comment and names no grounds agrees with those that it has."""
    if basis.house_rule or basis.grounds or not standing or standing["action"] != "reject":
        return basis
    rule = rules.named(standing["house_rule"] or "")
    return replace(basis, house_rule=rule, grounds=_acceptable(standing["statement"] or {}))


def read_statement(scope: Scope, comment_id: str, revision: int | None) -> Statement:
    read_comment(scope, comment_id, None)
    number = number_of(scope, comment_id)
    for issued in reversed(statements_of(scope, [number])[number]):
        if issued.revision == revision if revision is not None else not issued.undone:
            return issued.statement
    raise NotFound(
        "Only a rejection made in Grauzone has a statement. For an undone one, name its `revision`."
    )


def statements_of(scope: Scope, numbers: Collection[int]) -> dict[int, list[IssuedStatement]]:
    found = defaultdict(list)
    for row in repository.rejections_of(scope, numbers):
        statement = (
            Statement(**row["form"], text=row["text"]) if row["text"] else _from_log(scope.policy, row)
        )
        issued = IssuedStatement(
            revision=row["revision"], at=row["at"], undone=row["undone"], statement=statement
        )
        found[row["comment"]].append(issued)
    return found


def _rejection(policy: Policy, rejected: Rejected, author: str | None, cases: Sequence[Row]) -> Rejection:
    state, entry, categories, basis = rejected
    # After an edit, the rejection is of another text than the one that the appeal was about.
    final = any(case["kind"] == "appeal" and case["revision"] > state.text_revision for case in cases)
    flagged = entry["score"] >= THRESHOLD or state.threat or any(hold in SIGNALS for hold in state.holds)
    return Rejection(
        puid=event_id(entry),
        at=entry["at"],
        author=author,
        written_at=state.created_at,
        automatic=entry["automatic"],
        detected=entry["automatic"] or flagged,
        source=_source(entry, [case for case in cases if case["kind"] == "notice"]),
        cause=(basis.signal or _gravest(categories)) if entry["automatic"] else None,
        appealable_until=None if final else _appealable_until(policy, entry["at"]),
    )


def _source(entry: Row, notices: Sequence[Row] = ()) -> Source:
    if notices:
        trusted = any(notice["trusted_flagger"] for notice in notices)
        return "SOURCE_TRUSTED_FLAGGER" if trusted else "SOURCE_ARTICLE_16"
    return "SOURCE_TYPE_OTHER_NOTIFICATION" if entry["reported"] else "SOURCE_VOLUNTARY"


def _gravest(categories: Mapping[str, float]) -> str | None:
    by_gravity = ("threat", "hate", "insult", "abuse", "profanity")
    return next((name for name in by_gravity if categories.get(name, 0) >= THRESHOLD), None)


def _appealable_until(policy: Policy, at: datetime) -> date:
    """An author is promised no day on which the comment would have expired."""
    if policy.retention_days is None:
        return last_day_of_appeal(at)
    return min(last_day_of_appeal(at), (at + timedelta(days=max(policy.retention_days - 1, 0))).date())


def _from_log(policy: Policy, row: Row) -> Statement:
    """For a rejection from before statements were stored."""
    rejection = Rejection(
        puid=event_id(row),
        at=row["at"],
        author=row["author"],
        written_at=row["created_at"],
        automatic=row["automatic"],
        detected=row["automatic"] or row["score"] >= THRESHOLD or row["threat"],
        source=_source(row),
        cause=None,
        appealable_until=_appealable_until(policy, row["at"]),
    )
    basis = Basis.of(policy.house_rules, row["reason"], _acceptable(row["statement"] or {}))
    return compose(policy.house_rules, rejection, basis)


def _acceptable(grounds: Row) -> Grounds | None:
    """Without the parts that the Commission's database would refuse."""
    for refused in ((), ("visibility",), ("category",), ("visibility", "category")):
        with suppress(ValidationError):
            return Grounds(**{name: value for name, value in grounds.items() if name not in refused})
    return None
