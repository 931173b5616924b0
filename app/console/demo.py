"""The demo's queue: invented comments, some already decided, put in through the public API."""

import tomllib
from datetime import UTC, datetime, timedelta
from itertools import cycle
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

import httpx
from pydantic import BaseModel

_THREADS = Path(__file__).with_name("demo.toml")
_MODERATORS = ("moderation-1", "moderation-2")
_BETWEEN_COMMENTS = timedelta(minutes=4)


class DemoComment(BaseModel, extra="forbid"):
    author: str
    text: str
    answers_previous: bool = False
    edited_from: str | None = None
    reports: list[str] = []
    decision: Literal["approve", "reject"] | None = None
    reason: str | None = None


def sign_in_link(base_url: str, key: str) -> str:
    """Browsers never send the fragment, so the key reaches no log."""
    return f"{base_url.rstrip('/')}/#key={quote(key, safe='')}"


def fill_demo(client: httpx.Client) -> str:
    """`client` calls an empty queue with an admin key. Returns a key for the visitor."""

    def post(path: str, body: dict[str, Any], key: str | None = None) -> Any:
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        return client.post(path, json=body, headers=headers).raise_for_status().json()

    def make_key(name: str, role: str) -> str:
        return str(post("keys", {"name": name, "role": role})["secret"])

    platform = make_key("zeitung", "client")
    moderators = cycle([make_key(name, "moderator") for name in _MODERATORS])
    comments = _read_comments()
    originals = [sent | {"text": comment.edited_from or comment.text} for comment, sent in comments]
    post("queue/comments/batch", {"comments": originals}, platform)
    for comment, sent in comments:
        path = f"queue/comments/{sent['id']}"
        if comment.edited_from:
            post("queue/comments", sent, platform)
        for number, reason in enumerate(comment.reports, start=1):
            post(f"{path}/reports", {"reporter": f"leser-{90 + number}", "reason": reason}, platform)
        if comment.decision:
            revision = client.get(path).raise_for_status().json()["revision"]
            decision = {"action": comment.decision, "revision": revision, "reason": comment.reason}
            post(f"{path}/decision", decision, next(moderators))
    return make_key("demo", "admin")


def _read_comments() -> list[tuple[DemoComment, dict[str, Any]]]:
    """Each comment, and what a comment system would submit for it."""
    comments = []
    for thread, entries in tomllib.loads(_THREADS.read_text(encoding="utf-8")).items():
        for index, entry in enumerate(entries):
            comment = DemoComment.model_validate(entry)
            id_ = f"{thread}-{index + 1}"
            sent = {
                "id": id_,
                "text": comment.text,
                "author": comment.author,
                "thread": thread,
                "url": f"https://zeitung.example/{thread}#{id_}",
                "parent_text": entries[index - 1]["text"] if comment.answers_previous else None,
                "created_at": (datetime.now(UTC) - (len(entries) - index) * _BETWEEN_COMMENTS).isoformat(),
            }
            comments.append((comment, sent))
    return comments
