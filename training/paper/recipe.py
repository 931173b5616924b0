"""The paper's recipe: one epoch from new weights, over the training tweets' own vocabulary."""

from collections import Counter
from itertools import chain

import numpy as np

from app.filters.paper import Vocabulary
from training.paper.trainer import Trainer
from training.paper.weights import Weights, initial_weights
from training.pools.replacement import DataSet
from training.pools.tweet import STOP_WORDS


def build_vocabulary(data: DataSet, min_count: int = 1) -> Vocabulary:
    counts = Counter(chain.from_iterable(data.tweets))
    # Sorted, since the order of first appearance would spell out the tweets in a filter's folder.
    tokens = sorted(token for token, count in counts.items() if count >= min_count)
    return Vocabulary(tokens=tokens, stop_words=sorted(STOP_WORDS))


def train_model(trainer: Trainer, data: DataSet, vocabulary: Vocabulary, seed: int) -> Weights:
    rng = np.random.default_rng(seed)
    shuffled = data.take(rng.permutation(len(data.tweets)))
    initial = initial_weights(vocabulary.size, rng)
    return trainer.train(initial, vocabulary.encode(shuffled.tweets), shuffled.offensive)
