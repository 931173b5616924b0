"""The student's pieces: GBERT's without case, and the words and emoji of comments that GBERT lacks."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize

from app.filters.bilstm.pieces import CONTINUATION, ID_TYPE, PADDING, UNKNOWN, PieceReader
from app.filters.protocol import Floats
from app.text.spelling import fold
from app.text.words import split_chunk, split_chunks

RAREST_NEW_WORD = 12
RAREST_NEW_EMOJI = 3
SHARED_LETTERS = (4, 5)


def build_vocabulary(
    pretrained: Sequence[str], embeddings: Floats, texts: Iterable[str]
) -> tuple[list[str], Floats]:
    """The pieces, and for each the mean embedding of the pretrained pieces that it stands for."""
    merged: defaultdict[str, list[int]] = defaultdict(list)
    for special in (PADDING, UNKNOWN):
        merged[special] = [pretrained.index(special)]
    for index, piece in enumerate(pretrained):
        if not (piece.startswith("unused") or (piece.startswith("[") and len(piece) > 1)):
            merged[fold(piece)].append(index)
    vectors = {piece: embeddings[indices].mean(axis=0) for piece, indices in merged.items() if piece}
    reader, known = PieceReader(list(vectors)), np.stack(list(vectors.values()))

    for word in _common_words(texts):
        if word not in vectors:
            vectors[word] = known[np.frombuffer(reader.read_word(word), ID_TYPE)].mean(axis=0)
            if len(word) == 1:
                vectors[CONTINUATION + word] = vectors[word]
    stacked = np.stack(list(vectors.values()))
    stacked -= stacked.mean(axis=0)
    return list(vectors), stacked / np.linalg.norm(stacked, axis=1, keepdims=True)


def parts_of_pieces(pieces: Sequence[str]) -> sparse.csr_array:
    """For each piece, the weights of its parts: itself, and the runs of letters that it shares with others.

    Through those, what is learned of "Gutmenschen" also holds for "Gutmenschentum".
    """
    spelled = [
        piece.removeprefix(CONTINUATION) if piece.startswith(CONTINUATION) else f" {piece}"
        for piece in pieces
    ]
    runs = CountVectorizer(analyzer="char", ngram_range=SHARED_LETTERS, min_df=2).fit_transform(spelled)
    return sparse.hstack([sparse.eye_array(len(pieces)), normalize(runs)], "csr", np.float32)


def _common_words(texts: Iterable[str]) -> list[str]:
    counts: Counter[str] = Counter()
    emoji = set()
    for chunk, count in Counter(chunk for text in texts for chunk in split_chunks(text)).items():
        for word in split_chunk(chunk):
            # A hashtag may be somebody's name, and adds nothing to its words.
            if word.kind == "emoji" or (word.kind == "word" and word.form.isalpha()):
                counts[fold(word.form)] += count
            if word.kind == "emoji":
                emoji.add(fold(word.form))
    return sorted(
        word
        for word, count in counts.items()
        if count >= (RAREST_NEW_EMOJI if word in emoji else RAREST_NEW_WORD)
    )
