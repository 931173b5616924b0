"""The study's results beside the published ones, as Markdown."""

from itertools import product

import numpy as np

from app.filters.protocol import Flags
from training.evaluate.metrics import bootstrap, macro_f1, official_f1
from training.evaluate.tables import markdown_table
from training.svm.designs import ABLATIONS, PAPER_DESIGNS
from training.svm.ensemble import majority
from training.svm.study import Study

_MODELS = ("model 1", "model 2", "model 3")

# Macro-F1 and its spread, from the paper's tables 4 and 2.
_PUBLISHED = {
    "insult words": "0.67",
    "model 1": "0.77 ± 0.04",
    "model 2": "0.74 ± 0.05",
    "model 3": "0.76 ± 0.05",
    "char only": "0.755 ± 0.051",
    "pos only": "0.608 ± 0.038",
    "text only": "0.664 ± 0.045",
    "char + pos": "0.752 ± 0.044",
    "char + text": "0.757 ± 0.049",
    "pos + text": "0.656 ± 0.037",
    "all": "0.756 ± 0.052",
}
_PUBLISHED_OUTVOTED = (189, 431, 247)
_PUBLISHED_OFFICIAL_F1 = 0.7169


def study_tables(study: Study) -> dict[str, str]:
    """By heading."""
    votes = np.column_stack([study.flagged[design] for design in PAPER_DESIGNS])
    ablations = {name: study.flagged[design] for name, design in ABLATIONS.items()}
    return {
        f"Cross-validation on {len(study.gold):,} tweets": _beside_published(
            study, {"insult words": study.baseline} | _by_model(votes)
        ),
        "Feature ablation of model 3": _beside_published(study, ablations),
        f"Votes on the {len(study.test_gold):,} test tweets": _patterns(study.test_votes),
        "How often a model is outvoted": _outvoted(study.test_votes),
        "Official test": _test(study),
    }


def _by_model(votes: Flags) -> dict[str, Flags]:
    return dict(zip(_MODELS, votes.T, strict=True)) | {"vote": majority(votes)}


def _beside_published(study: Study, verdicts: dict[str, Flags]) -> str:
    rows = []
    for name, flagged in verdicts.items():
        found = np.array([macro_f1(study.gold[fold], flagged[fold]) for fold in study.held_out])
        published = _PUBLISHED.get(name, "")
        difference = _points(found.mean() - float(published.split()[0])) if published else ""
        rows.append((name, f"{found.mean():.3f} ± {2 * found.std():.3f}", published, difference))
    return markdown_table(("", "macro-F1", "paper", "difference in points"), rows)


def _patterns(votes: Flags) -> str:
    patterns = sorted(product((True, False), repeat=len(_MODELS)), key=sum, reverse=True)
    return markdown_table(
        (*_MODELS, "tweets"),
        (
            (
                *("OFFENSE" if vote else "OTHER" for vote in pattern),
                f"{(votes == pattern).all(axis=1).sum():,}",
            )
            for pattern in patterns
        ),
    )


def _outvoted(votes: Flags) -> str:
    outvoted = (votes != majority(votes)[:, np.newaxis]).sum(axis=0)
    rows = zip(_MODELS, map(str, outvoted), map(str, _PUBLISHED_OUTVOTED), strict=True)
    return markdown_table(("", "tweets", "paper"), rows)


def _test(study: Study) -> str:
    rows = []
    for name, flagged in _by_model(study.test_votes).items():
        official = bootstrap(official_f1, study.test_gold, flagged)
        published = (str(_PUBLISHED_OFFICIAL_F1), _points(official.value - _PUBLISHED_OFFICIAL_F1))
        macro = bootstrap(macro_f1, study.test_gold, flagged)
        rows.append((name, macro, official, *(published if name == "vote" else ("", ""))))
    return markdown_table(("", "macro-F1", "official measure", "published", "difference in points"), rows)


def _points(difference: float) -> str:
    return f"{100 * difference:+.1f}"
