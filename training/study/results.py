"""What is measured of each model."""

import csv
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from app.filters.protocol import Flags
from training.evaluate.metrics import f1, macro_f1, recall
from training.study.design import Run


@dataclass(frozen=True)
class Measures:
    weighted_f1: float
    """The paper's measure: both classes' F1, weighted by their sizes."""
    macro_f1: float
    false_alarms: float
    """The share of harmless tweets that are flagged."""

    @classmethod
    def of(cls, offensive: Flags, flagged: Flags) -> "Measures":
        share = float(offensive.mean())
        weighted = share * f1(offensive, flagged) + (1 - share) * f1(~offensive, ~flagged)
        return cls(weighted, macro_f1(offensive, flagged), recall(~offensive, flagged))


@dataclass(frozen=True)
class Result:
    run: Run
    own: Measures
    """On the model's own test fold, as in the paper."""
    untouched: Measures


def write_csv(results: Sequence[Result], path: Path) -> None:
    rows = [
        asdict(result.run)
        | {"draw_seed": result.run.draw_seed, "model_seed": result.run.model_seed}
        | {name: f"{value:.6f}" for name, value in asdict(result.own).items()}
        | {f"untouched_{name}": f"{value:.6f}" for name, value in asdict(result.untouched).items()}
        for result in results
    ]
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
