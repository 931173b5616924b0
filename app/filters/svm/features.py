"""What the three models read of a text. Training and serving both build it here."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pydantic import BaseModel, field_serializer

from app.filters.svm.tokens import Token
from app.text.words import WordKind

INSULT_MARK = "I"


class Lexicons(BaseModel, frozen=True):
    insults: frozenset[str]
    """Stems."""
    stop_words: frozenset[str]
    sentiment: dict[str, tuple[float, float]]
    """Polarity and subjectivity."""

    @field_serializer("insults", "stop_words")
    def _in_order(self, words: frozenset[str]) -> list[str]:
        # A set's order differs between runs, and the filter's version would too.
        return sorted(words)


class Measures(NamedTuple):
    """The paper's text features."""

    insults: int
    unknown_words: int
    length: int
    has_insult: bool
    capitalised_words: int
    punctuation: int
    polarity: float
    subjectivity: float


class Streams(NamedTuple):
    raw: str
    """Running text: "du idiot!"."""
    tokenised: str
    """A space between all tokens: "du idiot !"."""
    marked: str
    """Lemma, insult mark and tag, without stop words and punctuation: "idiotI NN"."""
    tags: Sequence[str]
    lemmas: Sequence[str]
    """Without stop words and punctuation."""
    measures: Measures


class Contribution(NamedTuple):
    """One token's part in each stream, so that a text with words left out is only joined anew."""

    raw: str
    tokenised: str
    marked: str
    tag: str
    lemma: str
    insult: bool
    unknown: bool
    capitalised: bool
    punctuation: bool
    sentiment: tuple[float, float] | None


def is_content(form: str, kind: WordKind, stop_words: frozenset[str]) -> bool:
    return kind != "punctuation" and form.lower() not in stop_words


def contribute(token: Token, lexicons: Lexicons) -> Contribution:
    lower, lemma = token.form.lower(), token.entry.lemma.lower()
    punctuation = token.kind == "punctuation"
    content = is_content(token.form, token.kind, lexicons.stop_words)
    insult = token.entry.stem in lexicons.insults
    return Contribution(
        raw=lower if punctuation else f" {lower}",
        tokenised=lower,
        marked=f"{lemma}{INSULT_MARK * insult} {token.tag}" if content else "",
        tag=token.tag,
        lemma=lemma if content else "",
        insult=insult,
        unknown=not token.entry.known and lower.isalpha(),
        capitalised=len(lower) > 1 and token.form.isupper(),
        punctuation=punctuation,
        sentiment=lexicons.sentiment.get(lower),
    )


def join(contributions: Iterable[Contribution]) -> Streams:
    columns = list(zip(*contributions, strict=True)) or [()] * len(Contribution._fields)
    raw, tokenised, marked, tags, lemmas, insults, unknown, capitalised, punctuation, sentiments = columns
    text = "".join(raw)
    rated = list(filter(None, sentiments)) or [(0.0, 0.0)]
    polarity, subjectivity = (sum(values) / len(rated) for values in zip(*rated, strict=True))
    # A space at either end gives the first and last word the n-grams that they have inside a text.
    return Streams(
        raw=f"{text} ",
        tokenised=" ".join(("", *tokenised, "")),
        marked=" ".join(("", *filter(None, marked), "")),
        tags=tags,
        lemmas=list(filter(None, lemmas)),
        measures=Measures(
            insults=sum(insults),
            unknown_words=sum(unknown),
            length=len(text),
            has_insult=any(insults),
            capitalised_words=sum(capitalised),
            punctuation=sum(punctuation),
            polarity=polarity,
            subjectivity=subjectivity,
        ),
    )


def read_streams(tokens: Iterable[Token], lexicons: Lexicons) -> Streams:
    return join(contribute(token, lexicons) for token in tokens)
