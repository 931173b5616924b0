"""The options of the commands that say how much work a threshold saves."""

from collections.abc import Callable
from typing import Annotated

import typer

from app.filters.miss_rates import HIGHEST_MISS_RATE, LOWEST_MISS_RATE


def _between(lowest: float, highest: float) -> Callable[[float | None], float | None]:
    def check(share: float | None) -> float | None:
        # Not the option's own `min` and `max`, which let "nan" through.
        if share is not None and not lowest <= share <= highest:
            raise typer.BadParameter(f"give a share from {lowest} to {highest}, such as 0.05 for 5%.")
        return share

    return check


MissRateOption = Annotated[
    float,
    typer.Option(
        callback=_between(LOWEST_MISS_RATE, HIGHEST_MISS_RATE),
        help="The share of rejections that automatic approval may miss.",
    ),
]
RejectedShareOption = Annotated[
    float | None,
    typer.Option(
        callback=_between(0.001, 0.999),
        help="The share of all comments that you reject, if the file has more or fewer.",
    ),
]
