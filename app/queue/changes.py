"""The one way in which a comment's revision advances: state, log and outbox in the same transaction."""

import secrets
from typing import Any

from app.db.columns import now
from app.queue.comments.repository import load_ranks, save
from app.queue.comments.state import State
from app.queue.fields import Status
from app.queue.log.repository import append
from app.queue.log.schemas import Action
from app.queue.ranking.repository import copy_statuses
from app.queue.webhooks.outbox import drop_overtaken, enqueue
from app.sites.scope import Scope

DECISIONS: dict[Action, Status] = {"approve": "approved", "reject": "rejected"}
_CHANGED_COLUMNS = ("status", "revision", "decided_revision", "claimed_by", "claimed_until", "changed_at")


def new_bulk() -> str:
    return secrets.token_hex(8)


class Changes:
    """What one actor does in one request. Change locked states through it, then `write` once."""

    def __init__(
        self, actor: str, seen_under: str | None = None, bulk: str | None = None, *, on_platform: bool = False
    ) -> None:
        """What was done `on_platform` is known there, so no event tells of it."""
        self.at = now()
        self.bulk = bulk or new_bulk()
        self._actor = actor
        self._on_platform = on_platform
        self._seen_under = seen_under or ""
        self._states: dict[int, State] = {}
        self._entries: list[dict[str, Any]] = []

    def decide(self, state: State, action: Action, *, automatic: bool = False) -> None:
        state.claimed_by = state.claimed_until = None
        self.add(state, action, DECISIONS[action], state.revision + 1, automatic=automatic)

    def add(
        self,
        state: State,
        action: Action,
        status: Status,
        decided_revision: int | None = None,
        *,
        automatic: bool = False,
    ) -> None:
        """`decided_revision` is that of the decision which stands after this change."""
        changed = (status, decided_revision) != (state.status, state.decided_revision)
        self._entries.append(
            {
                "comment": state.number,
                "revision": state.revision + 1,
                "action": action,
                "automatic": automatic,
                "status": status,
                "previous_status": state.status,
                "decided_revision": decided_revision,
                "previous_decided_revision": state.decided_revision,
                "announced": changed and not self._on_platform,
                "on_platform": self._on_platform,
                "reported": state.reports > 0,
            }
        )
        state.revision += 1
        state.status, state.decided_revision = status, decided_revision
        if changed:
            state.changed_at = self.at
        self._states[state.number] = state

    def write(self, scope: Scope) -> None:
        if not self._entries:
            return
        states = self._states.values()
        save(scope, states, *_CHANGED_COLUMNS)
        copy_statuses(scope, states)
        announced = {entry["comment"]: entry["revision"] for entry in self._entries if entry["announced"]}
        enqueue(scope, announced, self.at)
        if self._on_platform:
            drop_overtaken(scope, self._states.keys())
        append(scope, self._with_what_was_seen(scope))

    def _with_what_was_seen(self, scope: Scope) -> list[dict[str, Any]]:
        all_ranks = load_ranks(scope, self._states.keys())
        entries = []
        for entry in self._entries:
            own_ranks = all_ranks[entry["comment"]]
            rank = own_ranks.get(self._seen_under) or own_ranks[self._states[entry["comment"]].filter]
            seen = {name: rank[name] for name in ("filter", "version", "score")}
            entries.append(entry | seen | {"at": self.at, "actor": self._actor, "bulk": self.bulk})
        return entries
