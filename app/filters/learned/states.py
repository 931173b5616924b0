"""What neutral's encoder makes of a text: each unit's largest and mean activation, and the mean embedding."""

from collections import defaultdict
from itertools import count

import numpy as np

from app.filters.bilstm.encoder import Encoder
from app.filters.bilstm.passages import Stretches, cut_long_sentences
from app.filters.bilstm.pieces import ID_TYPE, Pieces, unpack
from app.filters.learned.words import LINK, MENTION, Words
from app.filters.protocol import Floats

_OUTPUTS = ("states", "vectors")
_TEXTS_AT_ONCE = 1000


class StatePool:
    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        one_piece = np.zeros(1, ID_TYPE), Stretches.end_to_end(np.ones(1, np.intp))
        [(_, (states, vectors))] = encoder.fetch(_OUTPUTS, *one_piece)
        self._units = states.size
        self._width = 2 * states.size + vectors.size

    def pool(self, words: Words) -> Floats:
        """One row for each text; all zero where there is nothing to read."""
        read = self._encoder.reader.read_shown
        known, sizes = unpack([b"" if form in (LINK, MENTION) else read(form) for form in words.forms])
        of_forms = Stretches.end_to_end(sizes)
        pooled, units = np.zeros((words.texts, self._width), np.float32), self._units
        for first in range(0, words.texts, _TEXTS_AT_ONCE):
            sentences = words.text.searchsorted([first, first + _TEXTS_AT_ONCE])
            part = slice(*words.sentence.searchsorted(sentences))
            starts, lengths = (column[words.form[part]] for column in of_forms)
            if not lengths.any():
                continue
            shifts = starts - Stretches.end_to_end(lengths).starts
            pieces = known[shifts.repeat(lengths) + np.arange(lengths.sum())]
            in_sentence = np.bincount(words.sentence[part] - sentences[0], lengths).astype(np.intp)
            stretches, sentence = cut_long_sentences(in_sentence)
            encoded = self._encode(pieces, stretches)
            texts, opening = np.unique(words.text[sentences[0] + sentence], return_index=True)
            in_text = np.maximum(np.add.reduceat(stretches.lengths, opening), 1)[:, None]
            pooled[texts, :units] = np.maximum.reduceat(encoded[:, :units], opening)
            pooled[texts, units:] = np.add.reduceat(encoded[:, units:], opening) / in_text
        return pooled

    def _encode(self, pieces: Pieces, stretches: Stretches) -> Floats:
        """Each stretch's largest states, then its sums. An explanation repeats most, so each is read once."""
        places: defaultdict[bytes, int] = defaultdict(count().__next__)
        spans = zip(stretches.starts.tolist(), stretches.lengths.tolist(), strict=True)
        place = [places[pieces[start : start + length].tobytes()] for start, length in spans]
        distinct, lengths = unpack(list(places))
        encoded = np.zeros((len(lengths), self._width), np.float32)
        for run, (states, vectors) in self._encoder.fetch(_OUTPUTS, distinct, Stretches.end_to_end(lengths)):
            # Past a stretch's end the states are zero, but the vectors are those of whatever follows.
            within = (np.arange(len(vectors))[:, None] < lengths[run]).astype(np.float32)
            largest, total = states.max(axis=0, initial=0), states.sum(axis=0)
            encoded[run] = np.hstack([*largest, *total, np.einsum("tb,tbe->be", within, vectors)])
        return encoded[place]
