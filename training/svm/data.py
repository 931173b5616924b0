"""The corpora as tagged texts, word lists and word vectors, each stored in the workspace."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version

import numpy as np

from app.filters.protocol import Flags
from app.filters.svm import features, tokens
from app.filters.svm.features import Lexicons
from app.filters.svm.tokens import Annotator, Dictionary, Token
from app.text import display, markup, spelling, words
from training import pretrained
from training.corpora import bundestag, readers
from training.corpora.archive import CorpusError
from training.corpora.library import Corpora
from training.corpora.post import Post
from training.corpora.sources import SOURCES
from training.svm import designs, ensemble, folds, lexicons, model, vectors
from training.svm.folds import Dataset
from training.svm.lexicons import given_lexicons
from training.svm.vectors import WordVectors
from training.workspace import Result

UNLABELLED = ("public-tweets", "bundestag-tweets", "potts")
# Their labels mean something else than GermEval's, so only their texts are read.
OTHERWISE_LABELLED = ("harmful-content", "gahd", "gmhp7k")
SWEAR_WORDS = "ldnoobw"
LIBRARIES = ("HanTa", "simplemma", "snowballstemmer")


def labels(posts: Sequence[Post]) -> Flags:
    return np.array([post.labels["offensive"] for post in posts], np.bool_)


@dataclass(frozen=True)
class Material:
    corpora: Corpora

    def training_posts(self, *names: str) -> list[Post]:
        """The whole training files, less the copies of held-out texts."""
        posts = self.corpora.split("train", *names) + self.corpora.split("validation", *names)
        if not posts:
            raise CorpusError(f"There is nothing to train on without {' or '.join(names)}.")
        return posts

    def dataset(self, posts: Sequence[Post]) -> Dataset:
        return Dataset(self.tag(posts), labels(posts), self._given, self._vectors)

    def tag(self, posts: Sequence[Post]) -> list[list[Token]]:
        texts = [post.text for post in posts]

        def annotate() -> list[list[Token]]:
            return [self._annotator.annotate(words.split_words(text)) for text in texts]

        return self.corpora.workspace.stage("svm-tags", annotate, texts, *_reading())

    def stage(self, name: str, compute: Callable[[], Result], *inputs: object) -> Result:
        """Stores the result of fitting models to this material."""
        fitting = (designs, lexicons, folds, model, ensemble)
        return self.corpora.workspace.stage(name, compute, *self._fingerprint, *fitting, *inputs)

    @property
    def _fingerprint(self) -> tuple[object, ...]:
        digests = [source.sha256 for source in SOURCES.values() if source.name not in self.corpora.excluded]
        given = self._given.model_dump_json()
        return (digests, readers, bundestag, given, features, vectors, *_reading())

    @cached_property
    def _annotator(self) -> Annotator:
        return Annotator()

    @cached_property
    def _given(self) -> Lexicons:
        return given_lexicons((post.text for post in self.corpora.load(SWEAR_WORDS)), Dictionary())

    @cached_property
    def _vectors(self) -> WordVectors:
        def train() -> WordVectors:
            posts = self.corpora.split("unlabelled", *UNLABELLED)
            posts += self.corpora.split("train", *OTHERWISE_LABELLED)
            if not posts:
                raise CorpusError(f"Word vectors need one of {', '.join(UNLABELLED + OTHERWISE_LABELLED)}.")
            texts = list(dict.fromkeys(post.text for post in posts))
            lemmas = vectors.content_lemmas(texts, Dictionary(), self._given.stop_words)
            return vectors.train_word_vectors(lemmas, *pretrained.load_embeddings())

        return self.corpora.workspace.stage("svm-vectors", train, *self._fingerprint)


def _reading() -> tuple[object, ...]:
    return (display, markup, spelling, words, tokens, [version(library) for library in LIBRARIES])
