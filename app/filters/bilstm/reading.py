"""From texts to the pieces of their sentences, and of the second readings that those allow."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from app.filters.bilstm.passages import Indices, Stretches, cut_long_sentences, find_passages
from app.filters.bilstm.pieces import PieceReader, Pieces, unpack
from app.filters.protocol import Flags
from app.text.second_readings import second_readings
from app.text.sentences import Sentence

_FRAGMENT_WORDS = 2


class Line(NamedTuple):
    """A sentence or a second reading, with its place in the text."""

    pieces: bytes
    start: int
    end: int
    quoted: bool
    second: bool


class ReadTexts:
    """Texts as the encoder takes them. Each has at least one passage, and passages are in their order."""

    def __init__(self, reader: PieceReader, texts: Sequence[Sequence[Sentence]]) -> None:
        of_texts = [_read_lines(reader, text) for text in texts]
        self.lines = [line for lines in of_texts for line in lines]
        packed, _, _, *flags = zip(*self.lines, strict=True)
        quoted, second = np.array(flags)
        text = np.arange(len(texts)).repeat([len(lines) for lines in of_texts])

        self.pieces: Pieces
        self.pieces, lengths = unpack(packed)
        self.text_lengths: Indices = np.bincount(text, lengths * ~second).astype(np.intp)
        self.sentences: Stretches
        self.sentences, line = cut_long_sentences(lengths)
        text, quoted, second = text[line], quoted[line], second[line]
        opens = second.copy()
        opens[1:] |= (text[1:] != text[:-1]) | (quoted[1:] != quoted[:-1])
        self.passages, windows = find_passages(self.sentences.lengths, opens)

        # One entry for each passage.
        first = self.passages.starts
        self.text: Indices = text[first]
        self.quoted: Flags = quoted[first]
        self.window: Flags = windows & ~second[first]


def _read_lines(reader: PieceReader, sentences: Sequence[Sentence]) -> list[Line]:
    """The text's sentences in order, then all second readings."""
    spoken, lines, seconds = [], [], []
    for sentence in sentences:
        start, end, shown, quoted = sentence
        if pieces := reader.read_shown(shown):
            spoken.append(sentence)
            lines.append(Line(pieces, start, end, quoted, False))
        for first, last, text in second_readings(shown, reader.words):
            seconds.append(Line(reader.read_shown(text), start + first, start + last, quoted, True))
    if len(spoken) > 1:
        for run in _broken_sentences(spoken):
            pieces = b"".join(reader.read_shown(sentence.shown.rstrip(".")) for sentence in run)
            seconds.append(Line(pieces, run[0].start, run[-1].end, run[0].quoted, True))
    return (lines or [Line(b"", 0, 0, False, False)]) + seconds


def _broken_sentences(sentences: Sequence[Sentence]) -> Iterator[Sequence[Sentence]]:
    """Runs that may be one sentence: broken over lines, or with a full stop after every word or two."""
    start = 0
    for end, sentence in enumerate(sentences, 1):
        if end == len(sentences) or not _continues(sentence, sentences[end]):
            if end - start > 1:
                yield sentences[start:end]
            start = end


def _continues(before: Sentence, after: Sentence) -> bool:
    last = before.shown[-1]
    return before.quoted == after.quoted and (
        last.isalnum() or last == "," or (_is_fragment(before) and _is_fragment(after))
    )


def _is_fragment(sentence: Sentence) -> bool:
    return len(sentence.shown.split(maxsplit=_FRAGMENT_WORDS)) <= _FRAGMENT_WORDS
