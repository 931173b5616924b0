"""The demo's sites: invented comments, some already decided, put in through the public API."""

import random
import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import cycle, product
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

import httpx
from pydantic import BaseModel

from app.access.roles import DEFAULT_SITE
from app.filters.catalogue import COMPARED_FILTERS, learned_name

_CONTENT = Path(__file__).with_name("demo.toml")
_MODERATORS = ("moderation-1", "moderation-2")
_BETWEEN_COMMENTS = timedelta(minutes=4)
_ARCHIVE_BEGINS = timedelta(days=20)

Action = Literal["approve", "reject"]


class DemoComment(BaseModel, extra="forbid"):
    author: str
    text: str
    answers_previous: bool = False
    edited_from: str | None = None
    reports: list[str] = []
    decision: Action | None = None
    reason: str | None = None
    appeal: str | None = None


class Archive(BaseModel, extra="forbid"):
    subjects: list[str]
    approve: list[str]
    reject: list[str]

    def decisions(self) -> list[tuple[str, Action]]:
        sentences: dict[Action, list[str]] = {"approve": self.approve, "reject": self.reject}
        decided = [
            (sentence.format(subject), action)
            for action in sentences
            for sentence, subject in product(sentences[action], self.subjects)
        ]
        random.Random(0).shuffle(decided)
        return decided


class DemoSite(BaseModel, extra="forbid"):
    threads: dict[str, list[DemoComment]]
    rules: dict[str, Any] = {}
    watched: dict[str, str] = {}
    archive: Archive | None = None


class _Team:
    """A site's comment system, its moderators and the admin."""

    def __init__(self, admin: httpx.Client, site: str, moderators: list[str]) -> None:
        self._admin, self.site, self._moderators = admin, site, cycle(moderators)
        self._platform = _make_key(admin, f"forum-{site}", "client", [site])

    def as_platform(self, path: str, body: dict[str, Any]) -> Any:
        return self._call("POST", path, body, self._platform)

    def as_moderator(self, method: str, path: str, body: dict[str, Any]) -> Any:
        return self._call(method, path, body, next(self._moderators))

    def set_policy(self, **fields: Any) -> None:
        path = f"sites/{self.site}/policy"
        revision = self._admin.get(path).raise_for_status().json()["revision"]
        self._admin.put(path, json={"revision": revision, **fields}).raise_for_status()

    def _call(self, method: str, path: str, body: dict[str, Any], key: str) -> Any:
        options: dict[str, Any] = {
            "params": {"site": self.site},
            "headers": {"Authorization": f"Bearer {key}"},
        }
        return self._admin.request(method, path, json=body, **options).raise_for_status().json()


def sign_in_link(base_url: str, key: str) -> str:
    """Browsers never send the fragment, so the key reaches no log."""
    return f"{base_url.rstrip('/')}/#key={quote(key, safe='')}"


def fill_demo(admin: httpx.Client) -> str:
    """`admin` calls an empty installation. Returns a key for the visitor."""
    content = tomllib.loads(_CONTENT.read_text(encoding="utf-8"))["sites"]
    for name in content.keys() - {DEFAULT_SITE}:
        admin.post("sites", json={"name": name}).raise_for_status()
    moderators = [_make_key(admin, name, "moderator", list(content)) for name in _MODERATORS]
    for name, site in content.items():
        _fill_site(_Team(admin, name, moderators), DemoSite.model_validate(site))
    return _make_key(admin, "demo", "admin", [])


def _make_key(admin: httpx.Client, name: str, role: str, sites: list[str]) -> str:
    made = admin.post("keys", json={"name": name, "role": role, "sites": sites})
    return str(made.raise_for_status().json()["secret"])


def _fill_site(team: _Team, site: DemoSite) -> None:
    if site.archive:
        _decide_archive(team, site.archive)
    team.set_policy(rules=site.rules)
    for author, reason in site.watched.items():
        team.as_moderator("PUT", "queue/marks", {"author": author, "mark": "watched", "reason": reason})
    comments = list(_submissions(site.threads))
    originals = [sent | {"text": comment.edited_from or comment.text} for comment, sent in comments]
    team.as_platform("queue/comments/batch", {"comments": originals})
    for comment, sent in comments:
        _live_through(team, comment, sent)
    if site.archive:
        team.set_policy(learning=True, ranking_filters=[*COMPARED_FILTERS, learned_name(team.site)])


def _decide_archive(team: _Team, archive: Archive) -> None:
    # Sentences that differ in their subject alone are no wave of copies.
    team.set_policy(rules={"repeat": "off"})
    decided, start = archive.decisions(), datetime.now(UTC) - _ARCHIVE_BEGINS
    comments = [
        {"id": f"archiv-{number}", "text": text, "created_at": (start + timedelta(hours=number)).isoformat()}
        for number, (text, _) in enumerate(decided)
    ]
    team.as_platform("queue/comments/batch", {"comments": comments})
    for action in ("approve", "reject"):
        seen = [
            {"id": comment["id"], "revision": 1}
            for comment, (_, taken) in zip(comments, decided, strict=True)
            if taken == action
        ]
        team.as_moderator("POST", "queue/decisions", {"action": action, "comments": seen})


def _live_through(team: _Team, comment: DemoComment, sent: dict[str, Any]) -> None:
    path = f"queue/comments/{sent['id']}"
    if comment.edited_from:
        team.as_platform("queue/comments", sent)
    for number, reason in enumerate(comment.reports, start=1):
        team.as_platform(f"{path}/reports", {"reporter": f"leser-{90 + number}", "reason": reason})
    if comment.decision:
        revision = 2 if comment.edited_from else 1
        decision = {"action": comment.decision, "revision": revision, "reason": comment.reason}
        team.as_moderator("POST", f"{path}/decision", decision)
    if comment.appeal:
        team.as_platform(f"{path}/appeals", {"text": comment.appeal})


def _submissions(threads: dict[str, list[DemoComment]]) -> Iterator[tuple[DemoComment, dict[str, Any]]]:
    """Each comment, and what a comment system would submit for it."""
    for thread, comments in threads.items():
        for index, comment in enumerate(comments):
            id_ = f"{thread}-{index + 1}"
            sent = {
                "id": id_,
                "text": comment.text,
                "author": comment.author,
                "thread": thread,
                "url": f"https://zeitung.example/{thread}#{id_}",
                "parent_id": f"{thread}-{index}" if comment.answers_previous else None,
                "created_at": (datetime.now(UTC) - (len(comments) - index) * _BETWEEN_COMMENTS).isoformat(),
            }
            yield comment, sent
