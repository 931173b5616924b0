"""The signals that come from other comments and from a moderator's mark on the author."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Literal, NamedTuple

from app.signals.rules import Rules
from app.signals.signal import Setting, Signal, SignalName

REPEAT_WINDOW = timedelta(days=1)
FLOOD_WINDOW = timedelta(minutes=10)
LATELY = timedelta(days=30)
FEWEST_REJECTIONS = 3
APPROVALS_PER_REJECTION = 3
"""An author with more approvals than this for each rejection is prolific rather than often rejected."""

Mark = Literal["trusted", "watched", "banned"]


class History(NamedTuple):
    """What is known beside a text. Only people's rejections count, or a rule would feed on its own."""

    copies: int = 0
    """Within the repeat window, this comment included."""
    rejected_copies: int = 0
    recent_comments: int = 0
    """The author's within the flood window, this comment included."""
    rejections: int = 0
    approvals: int = 0
    mark: Mark | None = None


def with_history(own: list[Signal], history: History, rules: Rules) -> list[Signal]:
    """All of a comment's signals, given those that its text raises by itself."""
    signals = own + [
        Signal(name, setting, facts=facts)
        for name, setting, facts in _raised(history, rules)
        if setting != "off"
    ]
    if history.mark == "trusted":
        return [signal for signal in signals if signal.name not in ("link", "flood")]
    return signals


def _raised(history: History, rules: Rules) -> Iterator[tuple[SignalName, Setting, dict[str, str | int]]]:
    if history.copies >= rules.repeat_copies or history.rejected_copies:
        yield "repeat", rules.repeat, {"copies": history.copies, "rejected": history.rejected_copies}
    if history.recent_comments > rules.flood_comments:
        yield "flood", rules.flood, {"comments": history.recent_comments}
    if history.mark == "watched":
        yield "author", rules.watched, {"mark": "watched"}
    if history.mark == "banned":
        yield "author", rules.banned, {"mark": "banned"}
    # A moderator who trusts an author has seen that record.
    if history.mark is None and _is_often_rejected(history):
        yield "author", rules.often_rejected, {"rejected": history.rejections, "approved": history.approvals}


def _is_often_rejected(history: History) -> bool:
    enough = history.rejections >= FEWEST_REJECTIONS
    return enough and history.approvals <= APPROVALS_PER_REJECTION * history.rejections
