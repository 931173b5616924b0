"""The paper's figures 2 and 3, drawn from our results."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from app.explain.attribution import Explanation
from app.filters.protocol import THRESHOLD
from training.pools.raw import SIDES, Side
from training.study.analysis import PAPER_MEASURE, UNTOUCHED_MEASURE, Analysis
from training.study.design import PERCENTS
from training.study.examples import Example

# Told apart with any kind of colour blindness, and by their markers without colour.
SIDE_STYLES: dict[Side, tuple[str, str]] = {
    "neutral": ("#555555", "o"),
    "left": ("#d55e00", "s"),
    "right": ("#0072b2", "^"),
}
RAISES, LOWERS = "#d81b60", "#1e88e5"
LABELLED_WORDS = 3


def draw_scores(analysis: Analysis) -> Figure:
    figure = Figure(figsize=(11, 3.8), layout="constrained")
    own, boxes, untouched = figure.subplots(1, 3)
    _curves(own, analysis, PAPER_MEASURE, "(a) On each model's own test fold")
    _boxes(boxes, analysis)
    _curves(untouched, analysis, UNTOUCHED_MEASURE, "(c) On untouched GermEval")
    own.legend(frameon=False)
    for axes in figure.axes:
        axes.set_ylabel("weighted F1 (%)")
        axes.spines[["top", "right"]].set_visible(False)
    return figure


def _curves(axes: Axes, analysis: Analysis, measure: str, title: str) -> None:
    for side, (colour, marker) in SIDE_STYLES.items():
        means = np.array([analysis.mean(side, percent, measure) for percent in PERCENTS])
        deviations = np.array([analysis.deviation(side, percent, measure) for percent in PERCENTS])
        axes.plot(PERCENTS, means, color=colour, marker=marker, label=side)
        axes.fill_between(PERCENTS, means - deviations, means + deviations, color=colour, alpha=0.15, lw=0)
    axes.set(title=title, xlabel="harmless tweets replaced (%)", xticks=PERCENTS)


def _boxes(axes: Axes, analysis: Analysis) -> None:
    for position, (side, (colour, _)) in enumerate(SIDE_STYLES.items()):
        axes.boxplot(
            analysis.points(side, PERCENTS[-1]).ravel(),
            positions=[position],
            widths=0.5,
            tick_labels=[side],
            patch_artist=True,
            boxprops={"facecolor": (colour, 0.4)},
            medianprops={"color": "black"},
        )
    axes.set_title(f"(b) At {PERCENTS[-1]}% replacement")


def draw_forces(example: Example) -> Figure:
    figure = Figure(figsize=(11, 5.2), layout="constrained")
    figure.suptitle(example.text)
    rows = figure.subplots(len(SIDES), sharex=True)
    for axes, (side, explanation) in zip(rows, example.explanations.items(), strict=True):
        _force(axes, explanation)
        axes.set_ylabel(side, rotation=0, ha="right")
    rows[-1].set_xlabel("score (dotted: the threshold; ▼ the score of an empty text)")
    return figure


def _force(axes: Axes, explanation: Explanation) -> None:
    """Words that raise the score push from the left, the others from the right, the strongest innermost."""
    tokens = sorted(explanation.tokens, key=lambda token: -abs(token.value))
    for colour, sign, alignment in ((RAISES, 1, "right"), (LOWERS, -1, "left")):
        edge = explanation.score
        for rank, token in enumerate(token for token in tokens if sign * token.value > 0):
            axes.barh(0, -token.value, left=edge, height=0.7, color=colour, edgecolor="white")
            if rank < LABELLED_WORDS:
                # Labels point away from the score and step upwards, so that none crosses another.
                middle, depth = edge - token.value / 2, 0.6 * (rank - LABELLED_WORDS) - 0.2
                axes.vlines(middle, depth, -0.35, color=colour, lw=0.6)
                label = f" {token.text} {token.value:+.2f} "
                axes.text(middle, depth, label, color=colour, ha=alignment, va="center", size=9)
            edge -= token.value
    axes.text(explanation.score, 0.45, f"{explanation.score:.2f}", ha="center", va="bottom", weight="bold")
    axes.plot(explanation.base_value, 0.5, "v", color="grey")
    axes.vlines(THRESHOLD, -0.5, 0.5, color="black", linestyle=":")
    axes.update_datalim([(0, 0), (1, 0)])
    axes.use_sticky_edges = False
    axes.margins(x=0.15)
    axes.set(xticks=np.linspace(0, 1, 6), yticks=[], ylim=(-0.6 * LABELLED_WORDS - 0.6, 1.2))
    axes.spines[["top", "right", "left"]].set_visible(False)
