from collections.abc import Mapping

from app.filters.classification import Classification

OVERALL = "score"


def rename_scores(result: Classification, ours_by_theirs: Mapping[str, str]) -> dict[str, float]:
    """The scores under another service's names. A category that the filter lacks is left out."""
    scores = {OVERALL: result.score, **result.categories}
    return {theirs: scores[ours] for theirs, ours in ours_by_theirs.items() if ours in scores}
