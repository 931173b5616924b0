"""Finding the parts of a text that a filter flags by themselves."""

from itertools import compress, pairwise

from app.filters.protocol import Filter
from app.text.sentences import split_sentences


def offensive_stretches(chosen: Filter, text: str) -> list[tuple[int, str]]:
    """Sentences, and pairs that are offensive only together: where each starts, and as it is shown.

    A text of one sentence has no parts.
    """
    sentences = split_sentences(text)
    if len(sentences) < 2:
        return []
    flagged = chosen.score([sentence.shown for sentence in sentences]).offensive.tolist()
    found = [(sentence.start, sentence.shown) for sentence in compress(sentences, flagged)]
    pairs = [
        (first.start, first.shown.ljust(second.start - first.start, "\n") + second.shown)
        for (first, second), verdicts in zip(pairwise(sentences), pairwise(flagged), strict=True)
        if not any(verdicts)
    ]
    end = 0
    for start, shown in compress(pairs, chosen.score([shown for _, shown in pairs]).offensive):
        if start >= end:
            found.append((start, shown))
            end = start + len(shown)
    return sorted(found)
