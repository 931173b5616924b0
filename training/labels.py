"""The outputs that teacher and student learn, and the gold labels for them."""

from collections.abc import Sequence

import numpy as np

from app.filters.protocol import Floats
from training.corpora.post import Label, Post

PRETRAINED = "deepset/gbert-base"
TRAINING_CORPORA = ("germeval2018", "germeval2019", "gahd", "gmhp7k", "harmful-content")
VERDICTS: tuple[Label, ...] = (
    "offensive",
    "insult",
    "profanity",
    "abuse",
    "hate",
    "threat",
    "hostile",
    "misogyny",
)
PROTECTED_LABELS: tuple[Label, ...] = ("hate", "threat")
"""Those on which a brand must keep neutral's recall."""
VOICES: tuple[Label, ...] = ("left", "right", "political", "unpolitical", "group")
"""A text has one: from the left, from the right, political but neither, unpolitical, or against a group."""
ATTITUDES: tuple[Label, ...] = (*VOICES, "objection")
"""With whether it objects to what someone else wrote."""
OUTPUTS = VERDICTS + ATTITUDES
VOICE_COLUMNS = slice(len(VERDICTS), len(VERDICTS) + len(VOICES))


def gold_targets(posts: Sequence[Post]) -> Floats:
    """A row of OUTPUTS for each post, NaN where its corpus does not say."""
    targets = np.array([[post.labels.get(label, np.nan) for label in OUTPUTS] for post in posts], np.float32)
    targets = targets.reshape(len(posts), len(OUTPUTS))
    # "Not hate" does not mean "not offensive", but the converse holds.
    harmless = targets[:, OUTPUTS.index("offensive")] == 0
    targets[np.ix_(harmless, [OUTPUTS.index("hate"), OUTPUTS.index("threat")])] = 0
    return targets
