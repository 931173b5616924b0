"""How much work each filter would save, and setting the threshold that does it."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Row

from app.access.repository import list_keys, update_key
from app.access.roles import Role
from app.access.schemas import Key, KeyOptions
from app.access.service import change_key
from app.errors import Conflict, NotFound, Unprocessable
from app.filters.catalogue import DEFAULT_FILTER, Catalogue, learned_name
from app.filters.savings import Evidence, Savings, estimate_savings
from app.learning import repository
from app.learning.decisions.service import stored_evidence
from app.learning.schemas import FilterSavings, Promise, SavingsList, ThresholdRequest
from app.sites.scope import Scope


def version_savings(version: Row[Any], miss_rate: float) -> Savings:
    return estimate_savings(Evidence.load(version.older_evidence + version.newer_evidence), miss_rate)


def list_savings(scope: Scope, miss_rate: float, days: int) -> SavingsList:
    filters = [
        FilterSavings(filter=name, **dict(_savings(scope, name, miss_rate, days)))
        for name in _measured(scope)
    ]
    return SavingsList(filters=filters, promises=[promise for promise, _ in _standing_promises(scope)])


def recommend(scope: Scope, request: ThresholdRequest) -> float:
    if request.filter not in (measured := _measured(scope)):
        detail = f"There are no figures for {request.filter!r}. Choose one of: {', '.join(measured)}."
        raise Unprocessable(detail, filters=measured)
    savings = _savings(scope, request.filter, request.miss_rate, request.days)
    if not savings.recommended:
        raise Conflict(
            f"There is too little data: this miss rate takes approvals and {savings.rejections_needed:,} "
            f"rejections, and there are {savings.rejections:,}.",
            cause="too_little_data",
        )
    return savings.recommended.approve_below


def set_threshold(
    scope: Scope, catalogue: Catalogue, admin: Key, request: ThresholdRequest, approve_below: float
) -> Key:
    repository.lock_state(scope)
    keys = (key for key in list_keys(scope.connection) if key.role is Role.CLIENT)
    if not (key := next((key for key in keys if key.id == request.key and key.works_on(scope.site)), None)):
        raise NotFound(f"This site has no client key {request.key}. The list of keys shows their ids.")
    if key.reject_above is not None and request.filter != (key.filter or DEFAULT_FILTER):
        raise Conflict(
            f"The key's reject_above is for another filter than {request.filter!r}. Turn it off first.",
            cause="other_filter",
        )
    options = KeyOptions(filter=request.filter, approve_below=approve_below)
    change_key(scope.connection, catalogue, admin, request.key, options)
    promises = [promise for promise, _ in _standing_promises(scope) if promise.key != request.key]
    if request.filter == learned_name(scope.site):
        promises.append(Promise(key=request.key, miss_rate=request.miss_rate, approve_below=approve_below))
    repository.replace_promises(scope, promises)
    keep_promises(scope)  # A version may have taken over since the recommendation.
    return next(key for key in list_keys(scope.connection) if key.id == request.key)


def keep_promises(scope: Scope) -> None:
    """Move each threshold that was set by a miss rate, since every version scores on a scale of its own."""
    if not (version := repository.active_version(scope)):
        return
    kept = []
    for promise, key in _standing_promises(scope):
        found = version_savings(version, promise.miss_rate).recommended
        approve_below = (
            min(found.approve_below, 1 if key.reject_above is None else key.reject_above) if found else None
        )
        update_key(scope.connection, key, {"approve_below": approve_below})
        kept.append(promise.model_copy(update={"approve_below": approve_below}))
    repository.replace_promises(scope, kept)


def _standing_promises(scope: Scope) -> Sequence[tuple[Promise, Key]]:
    """An admin who changes the key's filter or threshold ends its promise."""
    learned = learned_name(scope.site)
    keys = {
        key.id: key for key in list_keys(scope.connection) if key.filter == learned and not key.revoked_at
    }
    return [
        (promise, key)
        for promise in repository.list_promises(scope)
        if (key := keys.get(promise.key)) and key.approve_below == promise.approve_below
    ]


def _measured(scope: Scope) -> list[str]:
    learned = learned_name(scope.site)
    others = [name for name in scope.policy.ranking_filters if name != learned]
    return [learned, *others] if repository.active_version(scope) else others


def _savings(scope: Scope, filter: str, miss_rate: float, days: int) -> Savings:
    if filter == learned_name(scope.site) and (version := repository.active_version(scope)):
        return version_savings(version, miss_rate)
    return estimate_savings(stored_evidence(scope, filter, days), miss_rate)
