from collections.abc import Iterable, Sequence
from datetime import timedelta
from typing import NamedTuple

from app.db.columns import now
from app.queue.comments.repository import save
from app.queue.comments.state import State
from app.queue.signals import repository
from app.queue.signals.schemas import SignalStatistics, SignalTally
from app.queue.triage import SIGNALS, replaced
from app.signals.detection import text_signals
from app.signals.history import with_history
from app.signals.likeness import Likeness, likeness_of
from app.signals.reading import read_words
from app.signals.rules import Rules
from app.signals.signal import Signal
from app.sites.scope import Scope


class Screening(NamedTuple):
    """What a text tells by itself. It is worked out before the transaction, so that no lock waits for it."""

    signals: list[Signal]
    likeness: Likeness | None


def screen(texts: Iterable[str], rules: Rules) -> dict[str, Screening]:
    read = ((text, read_words(text)) for text in set(texts))
    return {
        text: Screening(text_signals(text, words, rules), likeness_of(text, words)) for text, words in read
    }


def raise_signals(scope: Scope, states: Sequence[State], screened: Sequence[Screening]) -> list[list[Signal]]:
    """Those of each comment, whose row and text must be stored by now. They join its holds."""
    histories = repository.read_histories(scope, [state.number for state in states])
    raised = [
        (state, with_history(screening.signals, histories[state.number], scope.policy.rules))
        for state, screening in zip(states, screened, strict=True)
    ]
    held = [(state, signals) for state, signals in raised if signals]
    for state, signals in held:
        state.holds = replaced(state.holds, (), (signal.name for signal in signals))
    save(scope, [state for state, _ in held], "holds")
    repository.insert_signals(scope, held)
    return [signals for _, signals in raised]


def read_statistics(scope: Scope, days: int) -> SignalStatistics:
    tallies = [SignalTally(name=name) for name in SIGNALS]
    for holds, status, by_a_person, count in repository.count_held(scope, now() - timedelta(days=days)):
        for tally in tallies:
            if tally.name not in holds:
                continue
            tally.raised += count
            if status == "approved" and by_a_person:
                tally.approved += count
            elif status == "rejected" and by_a_person:
                tally.rejected += count
            elif status == "rejected":
                tally.automatic += count
    return SignalStatistics(signals=tallies)
