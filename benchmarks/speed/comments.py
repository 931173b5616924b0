"""Real comments in five lengths."""

import random
from collections.abc import Iterable, Iterator, Sequence

from app.limits import MAX_BATCH_SIZE, MAX_TEXT_LENGTH
from training.corpora.library import Corpora

FEW_WORDS, TWEET, COMMENT = "five words", "a tweet", "about 220 characters"
LONG, LONGEST = "2,000 characters", "20,000 characters"
# GermEval 2021's Facebook comments of this length or more have about 220 characters on average.
_SHORTEST_COMMENT = 40
_BATCH_CHARACTERS = 1_000_000
_REAL_CORPORA = ("germeval2018", "germeval2019", "germeval2021", "gmhp7k", "harmful-content")


def load_comments(corpora: Corpora) -> dict[str, list[str]]:
    """No text comes twice within a length, so caches gain no more than they would in use."""
    # Held-out texts, since a filter has whole pieces for the words that it was trained on.
    held_out = corpora.split("validation", *_REAL_CORPORA) + corpora.split("test", *_REAL_CORPORA)
    tweets = _shuffled(post.text for post in held_out if post.text)
    facebook = (post.text for post in held_out if post.corpus == "germeval2021")
    joined = " ".join(tweets)
    return {
        FEW_WORDS: [" ".join(tweet.split()[-5:]) or tweet for tweet in tweets],
        TWEET: tweets,
        COMMENT: _shuffled(text for text in facebook if len(text) >= _SHORTEST_COMMENT),
        LONG: _cut(joined, 2_000),
        LONGEST: _cut(joined, MAX_TEXT_LENGTH),
    }


def full_batches(texts: Sequence[str]) -> Iterator[Sequence[str]]:
    size = min(MAX_BATCH_SIZE, _BATCH_CHARACTERS // len(texts[0]))
    for start in range(0, len(texts) - size + 1, size):
        yield texts[start : start + size]


def _shuffled(texts: Iterable[str]) -> list[str]:
    distinct = sorted(set(texts))
    random.Random(0).shuffle(distinct)
    return distinct


def _cut(text: str, length: int) -> list[str]:
    return [text[start : start + length] for start in range(0, len(text) - length, length)]
