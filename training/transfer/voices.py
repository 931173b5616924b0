"""A large language model's labels of real texts' political voice, by a digest of the raw text."""

from collections.abc import Collection
from pathlib import Path
from typing import Literal, get_args

import numpy as np

from training.corpora.library import Corpora
from training.corpora.post import VALIDATION_SHARE, Side, stable_fraction
from training.labels import TRAINING_CORPORA
from training.transfer.digests import text_digest

SHIPPED_VOICES = Path(__file__).with_name("voices.npy")

Voice = Literal["L", "R", "P", "U", "G"]
"""From the left, from the right, political but neither, unpolitical, against a protected group."""

VOICE_OF_SIDE: dict[Side, Voice] = {"left": "L", "right": "R"}


class Voices:
    def __init__(self, path: Path = SHIPPED_VOICES) -> None:
        self._by_digest = {digest: voice.decode() for digest, voice in np.load(path).tolist()}

    def get(self, text: str) -> Voice | None:
        return self._by_digest.get(text_digest(text))

    def taught(self, text: str) -> Voice | None:
        """The voice, unless it is kept back for tuning the brands."""
        return None if stable_fraction(f"voice {text}") < VALIDATION_SHARE else self.get(text)

    def by_voice(self, texts: Collection[str]) -> dict[Voice, list[str]]:
        return {voice: [text for text in texts if self.get(text) == voice] for voice in get_args(Voice)}


def side_labels(voice: Voice) -> dict[Side, bool]:
    return {side: voice == own for side, own in VOICE_OF_SIDE.items()}


def validation_texts(corpora: Corpora, voices: Voices) -> dict[Voice, list[str]]:
    """Ordinary users' texts whose voice was not taught, by that voice."""
    taught_from = [*corpora.split("train", *TRAINING_CORPORA), *corpora.split("unlabelled", "public-tweets")]
    texts = dict.fromkeys(post.text for post in taught_from if not voices.taught(post.text))
    texts |= dict.fromkeys(post.text for post in corpora.split("validation", *TRAINING_CORPORA))
    return voices.by_voice(texts)
