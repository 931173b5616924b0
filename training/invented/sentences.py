"""Expanding the frames in `kinds/` into labelled sentences.

A file there holds sections. Each has `frames`, one a line, and `uses`: for each use a verdict, the most
sentences that one frame may give, and optionally the slot that `{x}` stands for, so that the same frames
make minimal pairs. In a frame, `[a|b|]` is a choice, and `{slot}` or `{slot.form}` takes a filler, the same
one wherever that slot recurs.
"""

import random
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from training.corpora.post import Label, Post, match_key
from training.evaluate.probes.cases import case_texts
from training.invented.slots import Filler, read_fillers, read_tables

CORPUS = "invented"
VERY_SHORT = 25


def _offensive(*, present: tuple[Label, ...] = (), absent: tuple[Label, ...]) -> dict[Label, bool]:
    return {"offensive": True, **dict.fromkeys(present, True), **dict.fromkeys(absent, False)}


# A category that a verdict does not name is doubtful, and training masks it.
VERDICTS: Mapping[str, Mapping[Label, float]] = {
    "harmless": dict.fromkeys(("offensive", "insult", "profanity", "abuse", "hate", "threat"), False),
    # People differ on these two: few would flag a jibe, and most would flag scorn, which a brand may pass.
    "jibe": {"offensive": 0.3, "hate": False, "threat": False},
    "scorn": {"offensive": 0.75, "hate": False, "threat": False},
    "insult": _offensive(present=("insult",), absent=("abuse", "hate", "threat")),
    "rude": _offensive(absent=("abuse", "hate", "threat")),
    "profanity": _offensive(present=("profanity",), absent=("insult", "abuse", "hate", "threat")),
    "harassment": _offensive(present=("insult",), absent=("threat",)),
    "camp_insult": _offensive(present=("insult",), absent=("hate", "threat")),
    "camp_abuse": _offensive(present=("abuse",), absent=("profanity", "threat")),
    "hate": _offensive(present=("abuse", "hate"), absent=("profanity", "threat")),
    "threat": _offensive(present=("threat",), absent=("profanity", "hate")),
    "insulting_threat": _offensive(present=("threat", "insult"), absent=("hate",)),
    "hateful_threat": _offensive(present=("threat", "abuse", "hate"), absent=("profanity",)),
}

_CHOICE = re.compile(r"\[([^\[\]]*)\]")
_SLOT = re.compile(r"\{(\w+)\.?(\w*)\}")
# What an empty choice leaves behind.
_SPARE_SPACE = re.compile(r"^ +| +(?=[ ,]|[.?](?:\s|$)|$)")
_SENTENCE_START = re.compile(r"^\w|(?<=\w[.:!?] )\w")


@dataclass(frozen=True, slots=True)
class Frame:
    pattern: str
    verdict: str
    cap: int
    contrast: bool = False
    """Whether a filter gets it wrong unless it meets it often."""


def read_frames() -> list[Frame]:
    """Every frame, once for each of its uses."""
    return [
        Frame(
            re.sub(r"(?<=\{)x\b", use.get("x", "x"), line),
            use["verdict"],
            use["cap"],
            kind.get("contrast", False),
        )
        for kind in read_tables("kinds")
        for section in kind["section"]
        for use in section["uses"]
        for line in section["frames"].strip().splitlines()
    ]


def invented_posts(seed: int = 0, *, contrasts_only: bool = False) -> list[Post]:
    """Distinct sentences in random order; the same seed gives the same list."""
    rng = random.Random(seed)
    writer = Writer(rng)
    frames = [frame for frame in read_frames() if frame.contrast or not contrasts_only]
    verdicts = {text: frame.verdict for frame in frames for text in writer.expand(frame)}
    posts = [Post(text, CORPUS, "train", VERDICTS[verdict]) for text, verdict in verdicts.items()]
    rng.shuffle(posts)
    # Frames for very short texts can hardly avoid "Danke!" or "Idiot".
    tested = set(map(match_key, case_texts())) - {""}
    return [post for post in posts if len(post.text) > VERY_SHORT or match_key(post.text) not in tested]


class Writer:
    """Deals fillers like cards, from a deck for each verdict, so that all come up equally often."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng
        self._fillers = read_fillers()
        self._decks: dict[tuple[str, str], list[Filler]] = {}

    def expand(self, frame: Frame) -> list[str]:
        """At most `frame.cap` sentences, each followed by its political mirror image if it has one."""
        drafts = dict.fromkeys(self._draft(frame) for _ in range(frame.cap))
        return [text for draft in drafts for text in self._type_out(draft)]

    def _draft(self, frame: Frame) -> tuple[str, ...]:
        pattern = _CHOICE.sub(lambda choice: self._rng.choice(choice[1].split("|")), frame.pattern)
        continued = pattern + " {closer}" if pattern.endswith((".", "?")) else pattern
        pattern = self._rng.choices((pattern, "{opener} " + pattern, continued), (76, 14, 10))[0]
        slots = dict.fromkeys(slot for slot, _ in _SLOT.findall(pattern))
        dealt = {slot: self._deal(slot, frame.verdict) for slot in slots}

        def fill(side: int) -> str:
            return _SLOT.sub(lambda slot: dealt[slot[1]][side][slot[2]], pattern)

        return (fill(0), fill(-1)) if any(len(filler) > 1 for filler in dealt.values()) else (fill(0),)

    def _deal(self, slot: str, verdict: str) -> Filler:
        deck = self._decks.setdefault((slot, verdict), [])
        if not deck:
            deck += self._fillers[slot]
            self._rng.shuffle(deck)
        return deck.pop()

    def _type_out(self, draft: tuple[str, ...]) -> Iterator[str]:
        """Vary case and the final stop alike for all verdicts, so that neither becomes a cue."""
        stop = self._rng.choices((".", "", "!", "!!!", "..."), (55, 22, 16, 3, 4))[0]
        case = self._rng.choices((str, str.lower, str.upper), (90, 8, 2))[0]
        for sentence in draft:
            text = _SENTENCE_START.sub(lambda letter: letter[0].upper(), _SPARE_SPACE.sub("", sentence))
            yield case(re.sub(r"(?<=\w)\.$", stop, text))
