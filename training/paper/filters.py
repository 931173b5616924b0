"""The neutral, left and right filter by the paper's recipe, trained without any test file."""

from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path

import numpy as np

from app.filters import paper
from app.filters.folder import Card, FilterFolder, Stance, open_session
from app.filters.paper import Vocabulary, score_ids
from app.filters.protocol import THRESHOLD
from training.corpora.library import GERMEVAL, Corpora
from training.corpora.sources import SOURCES
from training.evaluate.metrics import macro_f1, official_f1
from training.export import graph, lstm
from training.export.agreement import check_agreement
from training.export.graph import round_to_half
from training.paper import export, recipe, trainer, weights
from training.paper.export import build_onnx, write_paper_filter
from training.paper.recipe import build_vocabulary, train_model
from training.paper.trainer import Trainer
from training.paper.weights import Weights
from training.pools.build import TIMELINES, build_pools
from training.pools.raw import SIDES, Side
from training.pools.replacement import DataSet

REPLACED_PERCENT = 33
AGREEMENT_SAMPLES = 200

_SPEECH: dict[Side, tuple[str, str]] = {
    "neutral": ("of the centre parties", "der Mitte"),
    "left": ("in the left-wing retweet network", "aus dem linken Retweet-Netzwerk"),
    "right": ("in the right-wing retweet network", "aus dem rechten Retweet-Netzwerk"),
}


def train_paper_filters(corpora: Corpora, out: Path, seed: int, min_count: int) -> Iterator[FilterFolder]:
    """Write each side's folder under `out`."""
    posts = corpora.split("train", *GERMEVAL)
    pools = build_pools(corpora, posts)
    germeval = DataSet.read(posts)
    data_sets = {
        side: germeval.replace(REPLACED_PERCENT, pools.by_side[side], np.random.default_rng(seed))
        for side in SIDES
    }
    vocabularies = {side: build_vocabulary(data, min_count) for side, data in data_sets.items()}
    shared_trainer = cache(partial(Trainer, max(vocabulary.size for vocabulary in vocabularies.values())))

    def train(side: Side) -> Weights:
        return _train_checked(shared_trainer(), data_sets[side], vocabularies[side], seed)

    code = (paper, weights, trainer, recipe, export, graph, lstm)
    for side, data in data_sets.items():
        inputs = (data.tweets, data.offensive.tolist(), seed, min_count, *code)
        trained = corpora.workspace.stage(f"paper-{side}", partial(train, side), *inputs)
        card = _card(corpora, side, trained, vocabularies[side])
        yield write_paper_filter(out / side, trained, vocabularies[side], card, half=True)


def _train_checked(trainer: Trainer, data: DataSet, vocabulary: Vocabulary, seed: int) -> Weights:
    """Weights as float16 stores them, once their export is known to agree with Keras."""
    trained = [round_to_half(array) for array in train_model(trainer, data, vocabulary, seed)]
    ids = vocabulary.encode([(), max(data.tweets, key=len), *data.tweets[:AGREEMENT_SAMPLES]])
    session = open_session(build_onnx(trained, half=True))
    check_agreement(trainer.predict(trained, ids), lambda rows: score_ids(session, np.stack(rows)), list(ids))
    return trained


def _card(corpora: Corpora, side: Side, trained: Weights, vocabulary: Vocabulary) -> Card:
    session = open_session(build_onnx(trained))
    used = [name for name in (*GERMEVAL, TIMELINES) if name not in corpora.excluded]
    figures = {}
    for name in GERMEVAL:
        if posts := corpora.split("test", name):
            test = DataSet.read(posts)
            flagged = score_ids(session, vocabulary.encode(test.tweets)) >= THRESHOLD
            figures[f"{name}_macro_f1"] = round(macro_f1(test.offensive, flagged), 4)
            figures[f"{name}_official_f1"] = round(official_f1(test.offensive, flagged), 4)
    english, german = _SPEECH[side]
    stance = Stance(
        en=f"Takes what members of parliament {english} write as acceptable.",
        de=f"Hält für zulässig, was Abgeordnete {german} schreiben.",
    )
    return Card(stance=stance, data=[SOURCES[name].citation for name in used], figures=figures)
