from collections.abc import Sequence
from uuid import uuid4

from app.compat.scores import OVERALL, rename_scores
from app.filters.classification import Classification
from app.filters.protocol import THRESHOLD

# `harassment` is OpenAI's widest category. With the overall score there, every flagged text has a category.
_MODELLED = {"harassment": OVERALL, "harassment/threatening": "threat", "hate": "hate", "violence": "threat"}
_CATEGORIES = (
    *_MODELLED,
    "hate/threatening",
    "illicit",
    "illicit/violent",
    "self-harm",
    "self-harm/instructions",
    "self-harm/intent",
    "sexual",
    "sexual/minors",
    "violence/graphic",
)
_UNFLAGGED = dict.fromkeys(_CATEGORIES, False)
_ZEROS = dict.fromkeys(_CATEGORIES, 0.0)
_UNCHECKED: dict[str, tuple[str, ...]] = dict.fromkeys(_CATEGORIES, ())


def moderation_reply(results: Sequence[Classification]) -> dict[str, object]:
    return {
        "id": f"modr-{uuid4().hex}",
        "model": f"grauzone-{results[0].filter}-{results[0].version}",
        "results": list(map(_moderation, results)),
    }


def _moderation(result: Classification) -> dict[str, object]:
    scores = rename_scores(result, _MODELLED)
    return {
        "flagged": result.offensive,
        "categories": _UNFLAGGED | {name: score >= THRESHOLD for name, score in scores.items()},
        "category_scores": _ZEROS | scores,
        "category_applied_input_types": _UNCHECKED | dict.fromkeys(scores, ("text",)),
    }
