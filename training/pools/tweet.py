"""A tweet as the paper reads it: tokens for the classifier, terms for the topic model."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from stop_words import get_stop_words

from app.filters.paper import content_tokens
from app.text.words import Word, split_words

STOP_WORDS = frozenset(get_stop_words("de"))

Tokens = tuple[str, ...]

_PARTY = re.compile(r"afd|cdu|csu|fdp|spd|gruene|linke")
# The words of the paper's footnote 2, whose inflections count as one term.
_INFLECTIONS = {
    "frau": "frauen",
    "mann": "männer männern mannes",
    "linke": "links linkem linken linker linkes",
    "rechte": "rechts rechtem rechten rechter rechtes",
    "deutschland": "deutschlands deutsch deutsche deutschem deutschen deutscher deutsches",
    "nazi": "nazis",
    "jude": "juden",
    "flüchtling": "flüchtlinge flüchtlingen flüchtlings",
    "grüne": "grünem grünen grüner grünes gruene gruenen",
}
_STEMS = {form: stem for stem, forms in _INFLECTIONS.items() for form in forms.split()}


class Tweet(NamedTuple):
    tokens: Tokens
    terms: Tokens
    hashtags: Tokens


def read_tweet(text: str) -> Tweet:
    words = split_words(text)
    return Tweet(
        tokens=tuple(token for word in words for token in content_tokens(word, STOP_WORDS)),
        terms=tuple(_STEMS.get(term, term) for word in words for term in _terms(word, text)),
        hashtags=tuple(dict.fromkeys(word.form.lower() for word in words if word.kind == "hashtag")),
    )


def _terms(word: Word, text: str) -> Iterator[str]:
    if word.kind == "mention":
        yield from _PARTY.findall(text[word.start : word.end].lower())
    else:
        yield from filter(str.isalpha, content_tokens(word, STOP_WORDS))
