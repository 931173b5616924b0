"""The texts that a model may label."""

from itertools import chain

from training.corpora.library import Corpora
from training.corpora.sources import SOURCES
from training.errors import TrainingError
from training.invented.comments import invented_debates
from training.transfer.clauses import clauses
from training.transfer.digests import text_digest

DEBATES = "debates"


def gradable_texts(corpora: Corpora, corpus: str, rubric: str, cut: bool) -> list[tuple[int, str]]:
    """With their digests, whose order mixes them. Only voices label held-out texts, to measure the brands."""
    if corpus == DEBATES:
        posts = invented_debates()
    elif corpus not in SOURCES:
        raise TrainingError(f"{corpus} is none of {', '.join(SOURCES)}, {DEBATES}.")
    elif rubric == "voice" and not cut:
        posts = corpora.load(corpus)
    else:
        posts = corpora.split("train", corpus) + corpora.split("unlabelled", corpus)
    texts = [post.text for post in posts]
    if cut:
        texts = list(chain.from_iterable(map(clauses, texts)))
    return sorted({(text_digest(text), text) for text in texts})
