"""Training and scoring the study's models, each stored as it finishes."""

import sys
from functools import cached_property, partial

import numpy as np
from rich.progress import track

from app.filters import paper
from app.filters.folder import open_session
from app.filters.paper import Vocabulary, score_ids
from app.filters.protocol import THRESHOLD
from training.corpora.library import GERMEVAL, Corpora
from training.paper import recipe, trainer, weights
from training.paper.export import build_onnx
from training.paper.recipe import build_vocabulary, train_model
from training.paper.trainer import Trainer
from training.paper.weights import Weights
from training.pools import pool, replacement
from training.pools.build import build_pools
from training.pools.replacement import DataSet
from training.study import design as study_design
from training.study import results
from training.study.design import Design, Fold, Run
from training.study.results import Measures, Result
from training.workspace import Workspace, console

SAMPLE_SEED = 0
_CODE = (paper, pool, replacement, weights, trainer, recipe, study_design, results, sys.modules[__name__])


class Experiment:
    def __init__(self, corpora: Corpora, design: Design) -> None:
        self.design = design
        # The test files too, as in the paper: these models never ship and guide no choice.
        posts = corpora.load(*GERMEVAL)
        chosen = np.sort(np.random.default_rng(SAMPLE_SEED).permutation(len(posts))[: design.sample])
        self.posts = [posts[index] for index in chosen]
        self.pools = build_pools(corpora, self.posts, design.topic_counts)
        self.germeval = DataSet.read(self.posts)
        drawn_from = [(side.by_topic, side.shares.tolist()) for side in self.pools.by_side.values()]
        data = (self.germeval.tweets, self.germeval.offensive.tolist(), drawn_from)
        self.workspace = Workspace(corpora.workspace.path("study", *data, *_CODE))

    def run(self) -> list[Result]:
        runs = track(list(self.design.runs()), "Training the study's models", console=console, transient=True)
        return [self.workspace.stage(run.name, partial(self._measure, run)) for run in runs]

    def fold(self, run: Run) -> Fold:
        return Fold.cut(run, self.germeval, self.pools.by_side[run.side])

    def train(self, run: Run, fold: Fold) -> tuple[Weights, Vocabulary]:
        vocabulary = build_vocabulary(fold.training)
        return train_model(self._trainer, fold.training, vocabulary, run.model_seed), vocabulary

    @cached_property
    def _trainer(self) -> Trainer:
        return Trainer(max(build_vocabulary(self.fold(run).training).size for run in self.design.runs()))

    def _measure(self, run: Run) -> Result:
        fold = self.fold(run)
        trained, vocabulary = self.train(run, fold)
        session = open_session(build_onnx(trained))

        def measure(data: DataSet) -> Measures:
            return Measures.of(
                data.offensive, score_ids(session, vocabulary.encode(data.tweets)) >= THRESHOLD
            )

        return Result(run, measure(fold.test), measure(fold.untouched))
