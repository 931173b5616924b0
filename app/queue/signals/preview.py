"""What other rules would have done to the latest comments."""

import asyncio
from collections.abc import Sequence
from datetime import datetime, timedelta

from app.db.columns import MAX_NUMBER, now
from app.queue.signals import repository
from app.queue.signals.repository import Past
from app.queue.signals.schemas import Difference, Effect, Example, Preview, PreviewRequest
from app.signals.detection import text_signals
from app.signals.history import History, with_history
from app.signals.reading import read_words
from app.signals.rules import Rules
from app.signals.signal import Signal
from app.sites.scope import Scope
from app.sites.site import Site

MOST_TRIED = 20_000
_STEP = 500
_EXAMPLES = 5

Differences = dict[tuple[Effect, Effect], Difference]


async def preview(site: Site, request: PreviewRequest) -> Preview:
    since = now() - timedelta(days=request.days)
    differences: Differences = {}
    tried, before = 0, MAX_NUMBER
    while (step := await site.read(_read_step, since, before)) and tried < MOST_TRIED:
        await asyncio.to_thread(_compare, step, site.policy.rules, request.rules, differences)
        tried, before = tried + len(step), step[-1][0].number
    return Preview(comments=tried, complete=not step, differences=list(differences.values()))


def _read_step(scope: Scope, since: datetime, before: int) -> list[tuple[Past, History]]:
    found = repository.read_past(scope, since, before, _STEP)
    histories = repository.read_histories(scope, [past.number for past in found])
    return [(past, histories[past.number]) for past in found]


def _compare(step: Sequence[tuple[Past, History]], old: Rules, new: Rules, differences: Differences) -> None:
    for past, history in step:
        words = read_words(past.text)
        was, would = (
            with_history(text_signals(past.text, words, rules), history, rules) for rules in (old, new)
        )
        before, after = _effect(was), _effect(would)
        if before == after:
            continue
        difference = differences.setdefault((before, after), Difference(before=before, after=after))
        difference.comments += 1
        if past.by_a_person:
            difference.approved += past.status == "approved"
            difference.rejected += past.status == "rejected"
        if len(difference.examples) < _EXAMPLES:
            difference.examples.append(
                Example(id=past.id, text=past.text, status=past.status, signals=would or was)
            )


def _effect(signals: Sequence[Signal]) -> Effect:
    if any(signal.action == "reject" for signal in signals):
        return "reject"
    return "hold" if signals else "pass"
