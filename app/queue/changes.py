"""The one way in which a comment's revision advances: state, log and outbox in the same transaction."""

import secrets
from typing import Any

from app.db.columns import now
from app.queue.cases.repository import answers_on
from app.queue.comments.repository import load_ranks, save
from app.queue.comments.state import State
from app.queue.fields import Status
from app.queue.log.repository import append
from app.queue.log.schemas import Action
from app.queue.outbox.repository import drop_overtaken, enqueue
from app.queue.ranking.repository import copy_statuses
from app.queue.statements.composing import Basis
from app.queue.statements.service import Rejected, issue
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
        self._bases: dict[int, Basis] = {}

    def decide(
        self, state: State, action: Action, *, automatic: bool = False, basis: Basis | None = None
    ) -> None:
        state.claimed_by = state.claimed_until = None
        self.add(state, action, DECISIONS[action], state.revision + 1, automatic=automatic)
        # Why the platform's staff rejected a comment is not known here.
        if action == "reject" and not self._on_platform:
            self._bases[state.number] = basis or Basis()

    def answer(self, state: State) -> None:
        """For a withdrawn comment: no decision can change it, but its appeal and notices need their event."""
        state.claimed_by = state.claimed_until = None
        self.add(state, "answer", state.status, state.decided_revision)
        self._entries[-1]["announced"] = True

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
        if self._on_platform:
            self._overtake_events(scope)
        announced = {entry["comment"]: entry["revision"] for entry in self._entries if entry["announced"]}
        enqueue(scope, announced, self.at)
        all_ranks = load_ranks(scope, self._states.keys())
        entries, rejected = [], []
        for change in self._entries:
            state, own_ranks = self._states[change["comment"]], all_ranks[change["comment"]]
            rank = own_ranks.get(self._seen_under) or own_ranks[state.filter]
            seen = {name: rank[name] for name in ("filter", "version", "score")}
            entries.append(change | seen | {"at": self.at, "actor": self._actor, "bulk": self.bulk})
            if change["action"] == "reject" and (basis := self._bases.get(state.number)):
                rejected.append(Rejected(state, entries[-1], rank["categories"], basis))
        if rejected:
            issue(scope, rejected)
        append(scope, entries)

    def _overtake_events(self, scope: Scope) -> None:
        """One that carries an answer needs a successor, or the answer might never arrive."""
        drop_overtaken(scope, self._states.keys())
        answered = answers_on(scope, self._states.keys())
        for entry in self._entries:
            entry["announced"] = entry["comment"] in answered
