"""Scoring the same texts under several filters."""

from collections import defaultdict
from collections.abc import Sequence

from app.filters.bilstm.encoder import Encoder
from app.filters.bilstm.filter import BilstmFilter, score_in_one_pass
from app.filters.protocol import Filter, Scores
from app.text.sentences import Sentence, split_sentences


def score_together(
    filters: Sequence[Filter], texts: Sequence[str], sentences: Sequence[Sequence[Sentence]] = ()
) -> list[Scores]:
    """What each filter's `score` gives. Brands of one neutral cost little more than one of them.

    A caller that has split the texts already passes their `sentences`.
    """
    families: defaultdict[Encoder, list[BilstmFilter]] = defaultdict(list)
    for chosen in filters:
        if isinstance(chosen, BilstmFilter):
            families[chosen.encoder].append(chosen)
    shared: dict[Filter, Scores] = {}
    for family in families.values():
        sentences = sentences or list(map(split_sentences, texts))
        shared.update(zip(family, score_in_one_pass(family, sentences), strict=True))
    return [shared.get(chosen) or chosen.score(texts) for chosen in filters]
