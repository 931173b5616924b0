"""The BiLSTM of Wich et al. 2020, which reads the last 30 content words of a text."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from pydantic import BaseModel

from app.filters.folder import FilterFolder
from app.filters.protocol import Flags, Floats, Scores
from app.text.words import Word, split_words

MODEL_FILE = "model.onnx"
VOCABULARY_FILE = "vocabulary.json"

MAX_TOKENS = 30
MIN_TOKEN_LENGTH = 3
PADDING, UNKNOWN, FIRST_TOKEN = 0, 1, 2
# Bounds the memory of one run, whatever the size of the request.
ROWS_PER_RUN = 256

TokenIds = NDArray[np.int32]


def content_tokens(word: Word, stop_words: Container[str]) -> list[str]:
    """What the paper keeps of a word: no stop word, number, emoji or mark. A hashtag may give several."""
    return [
        token
        for token in word.form.lower().split()
        if len(token) >= MIN_TOKEN_LENGTH and token not in stop_words and any(map(str.isalpha, token))
    ]


def read_tokens(text: str, stop_words: Container[str]) -> list[str]:
    return [token for word in split_words(text) for token in content_tokens(word, stop_words)]


class Vocabulary(BaseModel, frozen=True):
    """The stop words are stored with the tokens, so that no library's update can change a score."""

    tokens: list[str]
    stop_words: list[str]

    @property
    def size(self) -> int:
        """Rows of the embedding."""
        return FIRST_TOKEN + len(self.tokens)

    @cached_property
    def _ids(self) -> dict[str, int]:
        return {token: index for index, token in enumerate(self.tokens, FIRST_TOKEN)}

    def encode(self, texts: Sequence[Sequence[str]]) -> TokenIds:
        """A row of MAX_TOKENS ids for each text's tokens, padded at the end."""
        ids = self._ids
        rows = np.full((len(texts), MAX_TOKENS), PADDING, np.int32)
        for row, tokens in zip(rows, texts, strict=True):
            row[: len(tokens)] = [ids.get(token, UNKNOWN) for token in tokens[-MAX_TOKENS:]]
        return rows


def score_ids(session: onnxruntime.InferenceSession, rows: TokenIds) -> Floats:
    lengths = np.count_nonzero(rows, axis=1).astype(np.int32)
    scores = np.empty(len(rows), np.float32)
    # A run takes as many steps as its longest row, so rows of like length run together.
    order = np.argsort(lengths)
    for start in range(0, len(rows), ROWS_PER_RUN):
        run = order[start : start + ROWS_PER_RUN]
        steps = max(1, lengths[run[-1]])
        [scores[run]] = session.run(None, {"ids": rows[run, :steps], "lengths": lengths[run]})
    return scores


@dataclass(frozen=True)
class PreparedPaperText:
    words: Sequence[Word]
    deciding: Sequence[int]
    _session: onnxruntime.InferenceSession
    _ids: TokenIds
    _columns: NDArray[np.intp]
    """For each id, the place of its word in `deciding`."""

    def score(self, masks: Flags) -> Floats:
        kept = masks[:, self._columns]
        rows = np.full((len(masks), MAX_TOKENS), PADDING, np.int32)
        row, position = np.nonzero(kept)
        rows[row, kept.cumsum(axis=1)[row, position] - 1] = self._ids[position]
        return score_ids(self._session, rows)


class PaperFilter:
    def __init__(self, folder: FilterFolder) -> None:
        self.folder = folder
        self._session = folder.session(MODEL_FILE)
        self._vocabulary = Vocabulary.model_validate_json(folder.read(VOCABULARY_FILE))
        self._stop_words = frozenset(self._vocabulary.stop_words)

    def score(self, texts: Sequence[str]) -> Scores:
        rows = self._vocabulary.encode([read_tokens(text, self._stop_words) for text in texts])
        return Scores(score_ids(self._session, rows), obvious=np.zeros(len(texts), np.bool_))

    def prepare(self, text: str) -> PreparedPaperText:
        words = split_words(text)
        window = [
            (index, token)
            for index, word in enumerate(words)
            for token in content_tokens(word, self._stop_words)
        ][-MAX_TOKENS:]
        deciding, columns = np.unique([index for index, _ in window], return_inverse=True)
        [ids] = self._vocabulary.encode([[token for _, token in window]])
        return PreparedPaperText(words, deciding.tolist(), self._session, ids, columns)
