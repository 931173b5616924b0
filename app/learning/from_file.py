"""A filter from a file of decisions, with a page on how it and the shipped filters do on the newest fifth."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from app.errors import Unprocessable
from app.filters.catalogue import COMPARED_FILTERS, Catalogue, load_filter
from app.filters.folder import FilterFolder
from app.filters.learned.filter import shipped_neutral
from app.filters.protocol import THRESHOLD, Flags
from app.filters.savings import Estimate, Evidence, Savings, estimate_savings
from app.learning.training.decided import Decided, distinct, has_both_sides, learned_from
from app.learning.training.figures import ranking_quality
from app.learning.training.folder import learned_card, learned_files
from app.learning.training.line import evidence_of, learn_line
from app.learning.training.swaps import MOST_SHIFT, SwapCheck
from app.learning.training.tolerance import learn_tolerance


def learn_filter(
    path: Path, decided: Sequence[Decided], miss_rate: float, rejected_share: float | None
) -> str:
    """Write the folder from decisions in the order of their age, and return what was measured."""
    decided = distinct(decided)
    learned = learned_from(len(decided))
    neutral = shipped_neutral()
    if has_both_sides(decided):
        line = learn_line(neutral, decided)
        if line.group_shift >= MOST_SHIFT:
            raise Unprocessable(
                f"These decisions turn too much on the groups that a comment names: a group's name would "
                f"move a harmless sentence's score by {line.group_shift:.3f}, and the limit is {MOST_SHIFT}."
            )
        weights, shift = line.weights, line.group_shift
        advice = _advice(estimate_savings(line.evidence, miss_rate, rejected_share))
    else:
        weights = learn_tolerance(neutral, decided[:learned])
        shift = SwapCheck(neutral).shift(weights)
        advice = "With so few rejections to learn from, the filter only ever lowers neutral's score."

    card = learned_card(path.name, neutral.folder, learned, {})
    folder = FilterFolder.write(path, "learned", learned_files(neutral.folder, weights), card)
    shipped = Catalogue.open()
    filters = {path.name: load_filter(folder), **{name: shipped.get(name) for name in COMPARED_FILTERS}}
    held_out = {name: evidence_of(chosen, decided[learned:]) for name, chosen in filters.items()}
    figures = {
        "held_out_decisions": len(decided) - learned,
        "held_out_auc": ranking_quality(held_out[path.name]),
        "group_shift": shift,
    }
    folder.write_card(learned_card(path.name, neutral.folder, learned, figures))

    header = ("filter", f"work saved at {miss_rate:.1%} missed", "AUC", "accepted passed", "rejected flagged")
    rows = [(name, *_cells(evidence, miss_rate, rejected_share)) for name, evidence in held_out.items()]
    report = (
        f"Learned from {learned:,} different comments. On the newest {len(decided) - learned:,}:\n\n"
        f"{_table(header, rows)}\n\n{advice}\n"
        "A group's name in place of a neutral noun moves a harmless sentence's score by "
        f"{shift:.3f} on average."
    )
    sources = _table(
        ("source", "licence", "credit"), ((data.name, data.licence, data.credit) for data in card.data)
    )
    (path / "README.md").write_text(
        f"# {path.name}\n\n{card.stance.en}\n\n{card.stance.de}\n\n"
        f"It builds on `neutral` {neutral.folder.version}, whose limits it shares, "
        f"and holds no comment text.\n\n## Figures\n\n{report}\n\n## Data\n\n{sources}\n",
        "utf-8",
    )
    return report


def _cells(evidence: Evidence, miss_rate: float, rejected_share: float | None) -> list[str]:
    recommended = estimate_savings(evidence, miss_rate, rejected_share).recommended
    quality, flagged = ranking_quality(evidence), evidence.scores >= THRESHOLD
    return [
        _interval(recommended.saved) if recommended else "too little data",
        "-" if quality is None else f"{quality:.3f}",
        _share(~flagged[~evidence.rejected]),
        _share(flagged[evidence.rejected]),
    ]


def _advice(savings: Savings) -> str:
    if not (found := savings.recommended):
        return (
            f"Too little data for a threshold: keeping to {savings.miss_rate:.1%} missed takes "
            f"{savings.rejections_needed:,} rejected comments, and there are {savings.rejections:,}."
        )
    return (
        f"Approving below {found.approve_below:g} saves {_interval(found.saved)} of the work and misses "
        f"{_interval(found.missed)} of the rejections.\nThat rests on {savings.rejections:,} rejections, "
        "each scored by a fit without it; the table has only the newest fifth's."
    )


def _interval(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"


def _share(hits: Flags) -> str:
    return f"{np.mean(hits):.1%}" if len(hits) else "-"


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Markdown that also reads well in a terminal."""
    lines = [header, *rows]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
