"""How filters do on the same held-out decisions."""

from sklearn.metrics import roc_auc_score

from app.filters.savings import Evidence


def ranking_quality(evidence: Evidence) -> float | None:
    """The AUC: how often a rejected comment scores above an accepted one. None without both."""
    scores, rejected, weights = evidence
    if not (weights[rejected].any() and weights[~rejected].any()):
        return None
    return float(roc_auc_score(rejected, scores, sample_weight=weights))
