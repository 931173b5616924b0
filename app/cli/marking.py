"""One text's verdicts in the terminal, with the words marked that they rest on."""

import re
from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from app.explain.attribution import Explanation, Token, explain
from app.filters.protocol import Filter
from app.scoring.bulk import rounded

_MIN_VALUE = 0.01
_STRONG_VALUE = 0.1
_LISTED_WORDS = 10
# A comment must not drive the terminal. One character for one keeps the offsets.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def print_verdicts(text: str, filters: Sequence[Filter], *, explained: bool) -> None:
    console = Console(highlight=False, soft_wrap=True)
    shown = _CONTROL.sub(" ", text).encode(console.encoding, "replace").decode(console.encoding)
    width = max(len(chosen.folder.name) for chosen in filters)
    for chosen in filters:
        scores = chosen.score([text])
        verdict = ("offensive", "bold red") if scores.offensive[0] else ("not offensive", "green")
        name = (chosen.folder.name.ljust(width), "bold")
        console.print(Text.assemble(name, f"  {rounded(scores.score)[0]:.4f}  ", verdict))
        if explained:
            console.print(_marked(Text(shown), explain(chosen, text)))


def _marked(shown: Text, explanation: Explanation) -> Text:
    """The text in colour, then its weightiest words as numbers, which also survive a pipe."""
    weighty = [token for token in explanation.tokens if abs(token.value) >= _MIN_VALUE]
    for token in weighty:
        shown.stylize(_style(token), token.start, token.end)
    listed = sorted(weighty, key=lambda token: -abs(token.value))[:_LISTED_WORDS]
    rest = explanation.score - explanation.base_value - sum(token.value for token in listed)
    lines = [Text.assemble(f"{token.value:+8.3f}  ", shown[token.start : token.end]) for token in listed]
    totals = Text(
        f"{rest:+8.3f}  (all other words)\n{explanation.base_value:8.3f}  (without any word)\n", "dim"
    )
    return Text("\n").join([shown, *lines, totals])


def _style(token: Token) -> str:
    colour = "red" if token.value > 0 else "blue"
    return f"bold white on {colour}" if abs(token.value) >= _STRONG_VALUE else f"underline {colour}"
