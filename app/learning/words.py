"""The words that a version has learned. It holds only hashes, so they are looked up from today's comments."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from app.filters.learned.weights import Weights
from app.filters.learned.words import Words
from app.learning.schemas import LearnedWord, LearnedWords

SHOWN = 20
FEWEST_COMMENTS = 5


def weigh_words(weights_file: bytes, texts: Sequence[str]) -> LearnedWords:
    words = Words.of_texts(texts)
    lowered = [form.lower() for form in words.forms]
    uses = zip(
        words.text[words.sentence].tolist(), map(lowered.__getitem__, words.form.tolist()), strict=True
    )
    comments = Counter(word for _, word in set(uses))
    spelled = {lowered[form]: words.forms[form] for form in np.bincount(words.form).argsort().tolist()}
    common = [word for word, count in comments.items() if count >= FEWEST_COMMENTS and word.isalpha()]
    weighed = sorted(zip(Weights.load(weights_file).of_words(common).tolist(), common, strict=True))
    listed = [
        LearnedWord(word=spelled[word], comments=comments[word], weight=weight) for weight, word in weighed
    ]
    return LearnedWords(
        raising=[word for word in listed[::-1][:SHOWN] if word.weight > 0],
        lowering=[word for word in listed[:SHOWN] if word.weight < 0],
    )
