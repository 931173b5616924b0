"""A large language model's votes on texts' political voice, by a digest of the raw text."""

from collections.abc import Collection
from pathlib import Path
from typing import Literal, cast, get_args

import numpy as np

from training.corpora.library import Corpora
from training.corpora.post import VALIDATION_SHARE, Label, Side, stable_fraction
from training.labels import TRAINING_CORPORA, VOICES
from training.transfer.digests import text_digest

SHIPPED_VOICES = Path(__file__).with_name("voices.npy")

Voice = Literal["L", "R", "P", "U", "G"]
"""The rubric's letters for VOICES."""

LABEL_OF_VOICE: dict[Voice, Label] = dict(zip(get_args(Voice), VOICES, strict=True))
VOICE_OF_SIDE: dict[Side, Voice] = {"left": "L", "right": "R"}


class Voices:
    def __init__(self, path: Path = SHIPPED_VOICES) -> None:
        self._by_digest: dict[int, str] = {digest: votes.decode() for digest, votes in np.load(path).tolist()}

    def votes(self, text: str) -> str:
        """Up to three letters, the likeliest first."""
        return self._by_digest.get(text_digest(text), "")

    def get(self, text: str) -> Voice | None:
        return cast(Voice, self.votes(text)[:1]) or None

    def taught(self, text: str) -> str:
        """The votes, unless they are kept back for tuning the brands."""
        return "" if stable_fraction(f"voice {text}") < VALIDATION_SHARE else self.votes(text)

    def by_voice(self, texts: Collection[str]) -> dict[Voice, list[str]]:
        return {voice: [text for text in texts if self.get(text) == voice] for voice in get_args(Voice)}


def voice_labels(votes: str) -> dict[Label, float]:
    return {label: votes.count(voice) / len(votes) for voice, label in LABEL_OF_VOICE.items()}


def validation_texts(corpora: Corpora, voices: Voices) -> dict[Voice, list[str]]:
    """Ordinary users' texts whose voice was not taught, by that voice."""
    taught_from = [*corpora.split("train", *TRAINING_CORPORA), *corpora.split("unlabelled", "public-tweets")]
    texts = dict.fromkeys(post.text for post in taught_from if not voices.taught(post.text))
    texts |= dict.fromkeys(post.text for post in corpora.split("validation", *TRAINING_CORPORA))
    return voices.by_voice(texts)
