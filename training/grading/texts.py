"""The texts that a model may label."""

from training.corpora.library import Corpora
from training.corpora.sources import SOURCES
from training.errors import TrainingError
from training.transfer.digests import text_digest


def gradable_texts(corpora: Corpora, corpus: str, rubric: str) -> list[tuple[int, str]]:
    """With their digests, whose order mixes them. Only voices label held-out texts, to measure the brands."""
    if corpus not in SOURCES:
        raise TrainingError(f"{corpus} is none of {', '.join(SOURCES)}.")
    training = corpora.split("train", corpus) + corpora.split("unlabelled", corpus)
    posts = corpora.load(corpus) if rubric == "voice" else training
    return sorted({(text_digest(post.text), post.text) for post in posts})
