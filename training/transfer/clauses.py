"""A text's clauses. Their voices show which words make a side, and a whole text's voice does not."""

from collections.abc import Iterator

from training.transfer.variations import spoken_words

FEWEST_WORDS, MOST_WORDS = 4, 12

_CLAUSE_ENDS = (*".,;:!?…-–", "|LBR|")


def clauses(text: str) -> list[str]:
    """None if the text is only one. Labels are kept by digest, so another way of cutting would lose them."""
    words = spoken_words(text)
    parts = [" ".join(part) for run in _up_to_punctuation(words) for part in _even_parts(run)]
    return parts if len(parts) > 1 else []


def _up_to_punctuation(words: list[str]) -> Iterator[list[str]]:
    start = 0
    for end, word in enumerate(words, 1):
        if word.endswith(_CLAUSE_ENDS) and min(end - start, len(words) - end) >= FEWEST_WORDS:
            yield words[start:end]
            start = end
    yield words[start:]


def _even_parts(words: list[str]) -> Iterator[list[str]]:
    count = -(-len(words) // MOST_WORDS)
    for part in range(count):
        yield words[part * len(words) // count : (part + 1) * len(words) // count]
