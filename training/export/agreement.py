"""The check that an export computes what was trained."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

from app.filters.protocol import Floats
from training.errors import TrainingError

TOLERANCE = 1e-5

Sample = TypeVar("Sample")


class ExportError(TrainingError):
    pass


def check_agreement(
    expected: Floats, exported: Callable[[Sequence[Sample]], Floats], samples: Sequence[Sample]
) -> float:
    """The largest deviation from the trained model's `expected`, which has a row for each sample.

    Samples should differ in length: they are scored in one batch, where padding can leak, and each alone.
    """
    together = exported(samples)
    alone = np.concatenate([exported([sample]) for sample in samples])
    deviations = []
    for manner, actual in (("in one batch", together), ("alone", alone)):
        if actual.shape != expected.shape:
            raise ExportError(f"Scored {manner}, the export has shape {actual.shape}, not {expected.shape}.")
        deviation = float(np.abs(actual - expected).max())
        if not deviation <= TOLERANCE:  # also true of NaN
            raise ExportError(
                f"Scored {manner}, the export is {deviation:.1e} off the trained model; "
                f"{TOLERANCE:.0e} is allowed."
            )
        deviations.append(deviation)
    return max(deviations)
