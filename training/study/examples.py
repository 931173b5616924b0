"""The two tweets of the paper's figure 3, explained under each side's model."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from app.explain.attribution import Explanation, explain
from app.filters.folder import Card, Stance
from app.filters.paper import PaperFilter
from training.corpora.post import match_key
from training.paper.export import write_paper_filter
from training.pools.raw import SIDES, Side
from training.pools.tweet import read_tweet
from training.study.design import PERCENTS, Run
from training.study.experiment import Experiment

# As the paper prints them, without their mentions, and with the scores that it reports.
PAPER_TWEETS: dict[str, dict[Side, float]] = {
    "Natürlich sagen alle Gutmenschen 'Ja', weil sie wissen, dass es dazu nicht kommen wird.": {
        "neutral": 0.53, "left": 0.54, "right": 0.09,
    },
    "Hätte das Volk das recht den Kanzler direkt zu wählen, wäre Merkel lange Geschichte.": {
        "neutral": 0.35, "left": 0.96, "right": 0.10,
    },
}  # fmt: skip


@dataclass(frozen=True)
class Example:
    text: str
    offensive: bool | None
    """GermEval's label, or None if the tweet is not among those that the study used."""
    runs: dict[Side, Run]
    explanations: dict[Side, Explanation]
    published: dict[Side, float]


def explain_examples(experiment: Experiment) -> list[Example]:
    labels = {match_key(post.text): post.labels["offensive"] for post in experiment.posts}
    runs = {side: _first_unaware(experiment, side) for side in SIDES}
    with TemporaryDirectory() as folder:
        filters = {side: _as_filter(experiment, run, Path(folder) / side) for side, run in runs.items()}
    return [
        Example(
            text,
            labels.get(match_key(text)),
            runs,
            {side: explain(chosen, text) for side, chosen in filters.items()},
            published,
        )
        for text, published in PAPER_TWEETS.items()
    ]


def _first_unaware(experiment: Experiment, side: Side) -> Run:
    """The side's first fully replaced model that trained on neither tweet."""
    tweets = {read_tweet(text).tokens for text in PAPER_TWEETS}
    return next(
        run
        for run in experiment.design.runs()
        if (run.side, run.percent) == (side, PERCENTS[-1])
        and tweets.isdisjoint(experiment.fold(run).training.tweets)
    )


def _as_filter(experiment: Experiment, run: Run, path: Path) -> PaperFilter:
    # Only scores were kept of the models; the seeds give the same weights again.
    train = partial(experiment.train, run, experiment.fold(run))
    weights, vocabulary = experiment.workspace.stage(f"weights-{run.name}", train)
    card = Card(stance=Stance(en=run.name, de=run.name))
    return PaperFilter(write_paper_filter(path, weights, vocabulary, card))
