"""shap's Kernel SHAP over the presence of words."""

from collections.abc import Callable

import numpy as np
import shap
from numpy.typing import NDArray

from app.explain.subsets import THOROUGH, Effort, choose_subsets
from app.filters.protocol import Flags, Floats


class WordExplainer(shap.KernelExplainer):  # type: ignore[misc]
    """`KernelExplainer` on subsets chosen beforehand.

    Its own sampling draws from NumPy's global generator, which any other thread may read or reseed.
    """

    def __init__(
        self, score_subsets: Callable[[Flags], Floats], words: int, effort: Effort = THOROUGH
    ) -> None:
        super().__init__(lambda rows: score_subsets(rows > 0).astype(np.float64), np.zeros((1, words)))
        self.M = words
        self.fx = self.model.f(np.ones((1, words)))
        self.l1_reg = False
        self.score = float(self.fx[0])
        self.base_value = float(self.expected_value)
        self.exact = words <= effort.most_exact_words
        self._effort = effort

    def word_values(self) -> NDArray[np.float64]:
        if self.M < 2:
            return np.full(self.M, self.score - self.base_value)
        present, self.kernelWeights = choose_subsets(self.M, self._effort)
        self.maskMatrix = present.astype(np.float64)
        self.ey = self.model.f(present)[:, np.newaxis]
        values: NDArray[np.float64] = self.solve(fraction_evaluated=1.0, dim=0)[0]
        return values
