"""The Commission's form must hold no personal data, whatever a moderator has written."""

import re

from app.signals.detection import text_signals
from app.signals.rules import Rules

_LEFT_OUT = "…"
_PERSONAL_DATA_ONLY = Rules(link="off")


def redacted(text: str, author: str | None) -> str:
    # An author that is a bare number would take the numbers of laws with it.
    if author and any(character.isalpha() for character in author):
        text = re.sub(rf"(?<!\w){re.escape(author)}(?!\w)", _LEFT_OUT, text, flags=re.IGNORECASE)
    while found := text_signals(text, (), _PERSONAL_DATA_ONLY):
        for signal in reversed(found):
            text = text[: signal.start] + _LEFT_OUT + text[signal.end :]
    return text
