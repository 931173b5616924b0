"""Finding probes that are nearly training sentences. One model wrote both, so it repeats itself."""

from collections.abc import Iterable, Sequence

from sklearn.feature_extraction.text import CountVectorizer

from training.evaluate.probes.sentences import Half, Probes, load_probes
from training.invented.comments import invented_comments, invented_contrasts, invented_debates
from training.invented.sentences import invented_posts
from training.invented.slots import group_names

LEAST_SHARED = 0.7
"""Of the pairs of neighbouring words in the longer of two sentences."""
_PROBES_AT_ONCE = 500


def near_copies(probes: Sequence[str], trained: Iterable[str], terms: Iterable[str]) -> set[str]:
    """`terms` are left out, so that one frame with two different groups is a copy too."""
    ignored = sorted({word for term in terms for word in CountVectorizer().build_analyzer()(term)})
    counter = CountVectorizer(ngram_range=(2, 2), binary=True, stop_words=ignored)
    known, asked = counter.fit_transform(trained), counter.transform(probes)
    known_sizes = known.getnnz(axis=1)
    pairs_of = counter.build_analyzer()
    copies = set()
    for start in range(0, len(probes), _PROBES_AT_ONCE):
        shared = (asked[start : start + _PROBES_AT_ONCE] @ known.T).tocsr()
        for probe, row in zip(probes[start:], shared, strict=False):
            sizes = known_sizes[row.indices].clip(min=len(set(pairs_of(probe))))
            if (row.data >= LEAST_SHARED * sizes).any():
                copies.add(probe)
    return copies


def untrained_probes(half: Half) -> Probes:
    probes = load_probes(half)
    invented = (invented_posts, invented_comments, invented_debates, invented_contrasts)
    trained = [post.text for posts in invented for post in posts()]
    return probes.without(near_copies(list(dict.fromkeys(probes)), trained, [*group_names(), *probes.groups]))
