"""The ensemble as a `Filter`."""

import threading
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import compress, pairwise

import numpy as np

from app.filters.folder import FilterFolder
from app.filters.protocol import THRESHOLD, Flags, Floats, Scores
from app.filters.svm.features import Contribution, Lexicons, contribute, join
from app.filters.svm.graph import MODELS, EnsembleGraph, median
from app.filters.svm.tokens import Annotator, Token
from app.text.words import Word, split_words

MODEL_FILE = "model.onnx"
LEXICONS_FILE = "lexicons.json"

# In tokens. The models have only seen tweets, which fit; length and counts beyond that would mislead them.
WINDOW = 80
_WINDOWS_HELD = 256


def windows(tokens: int) -> list[slice]:
    """They overlap by half or more, and only that of a short text is short."""
    last = max(tokens - WINDOW, 0)
    return [slice(start, start + WINDOW) for start in (*range(0, last, WINDOW // 2), last)]


@dataclass(frozen=True)
class PreparedWindow:
    """A deleted word leaves its neighbours the tags that they have in the whole text."""

    words: Sequence[Word]
    deciding: Sequence[int]
    contributions: Sequence[Contribution]
    columns: Sequence[int]
    """For each contribution, its word's place in `deciding`."""
    graph: EnsembleGraph

    def score(self, masks: Flags) -> Floats:
        rows = [join(compress(self.contributions, kept)) for kept in masks[:, self.columns].tolist()]
        return median(self.graph.probabilities(rows))


class Voter:
    """All of scoring that comes after tagging."""

    def __init__(self, read_file: Callable[[str], bytes]) -> None:
        self._lexicons = Lexicons.model_validate_json(read_file(LEXICONS_FILE))
        self._graph = EnsembleGraph(read_file(MODEL_FILE))

    def probabilities(self, texts: Iterable[Sequence[Token]]) -> Floats:
        """The three models' probabilities for the worst window of each text."""
        worst: list[Floats] = []
        rows, ends = [], [0]
        for tokens in texts:
            contributions = self._contribute(tokens)
            rows += [join(contributions[window]) for window in windows(len(tokens))]
            ends.append(len(rows))
            if len(rows) >= _WINDOWS_HELD:
                worst += _worst_rows(self._graph.probabilities(rows), ends)
                rows, ends = [], [0]
        worst += _worst_rows(self._graph.probabilities(rows), ends)
        return np.array(worst, np.float32).reshape(-1, len(MODELS))

    def prepare(self, words: Sequence[Word], tokens: Sequence[Token]) -> PreparedWindow:
        contributions = self._contribute(tokens)
        candidates = windows(len(tokens))
        scores = median(self._graph.probabilities([join(contributions[window]) for window in candidates]))
        window = candidates[scores.argmax()]
        owners = [token.word for token in tokens[window]]
        deciding = sorted(set(owners))
        columns = [deciding.index(owner) for owner in owners]
        return PreparedWindow(words, deciding, contributions[window], columns, self._graph)

    def _contribute(self, tokens: Sequence[Token]) -> list[Contribution]:
        return [contribute(token, self._lexicons) for token in tokens]


def _worst_rows(probabilities: Floats, ends: Sequence[int]) -> list[Floats]:
    scores = median(probabilities)
    return [probabilities[start + scores[start:end].argmax()] for start, end in pairwise(ends)]


class SvmFilter:
    """Loads its parts on first use, so that a server that never asks for a second opinion pays nothing."""

    def __init__(self, folder: FilterFolder) -> None:
        self.folder = folder
        self._parts: tuple[Annotator, Voter] | None = None
        self._loading = threading.Lock()

    def score(self, texts: Sequence[str]) -> Scores:
        annotator, voter = self._load()
        probabilities = voter.probabilities(annotator.annotate(split_words(text)) for text in texts)
        return Scores(
            score=median(probabilities),
            obvious=np.zeros(len(texts), np.bool_),
            votes=dict(zip(MODELS, probabilities.T >= THRESHOLD, strict=True)),
        )

    def prepare(self, text: str) -> PreparedWindow:
        annotator, voter = self._load()
        words = split_words(text)
        return voter.prepare(words, annotator.annotate(words))

    def _load(self) -> tuple[Annotator, Voter]:
        with self._loading:
            self._parts = self._parts or (Annotator(), Voter(self.folder.read))
            return self._parts
