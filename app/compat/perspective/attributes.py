"""Which of Perspective's attributes a request can get."""

import re
from collections.abc import Collection, Iterable

from app.compat.perspective.errors import InvalidArgument
from app.compat.perspective.schemas import CommentRequest
from app.compat.scores import OVERALL

ATTRIBUTES = {
    "TOXICITY": OVERALL,
    "SEVERE_TOXICITY": "abuse",
    "INSULT": "insult",
    "PROFANITY": "profanity",
    "IDENTITY_ATTACK": "hate",
    "THREAT": "threat",
}

_VARIANT = re.compile(r"(?:_EXPERIMENTAL)?(?:@\d+)?\Z")
# Coral says "en" for every locale that Perspective lacked, de-CH among them.
_LANGUAGE = re.compile(r"(?:de|gsw|en)(?:[-_]|\Z)", re.IGNORECASE)


def supported_attributes(
    request: CommentRequest, names: Iterable[str], offered: Collection[str]
) -> dict[str, str]:
    """Each name as it was sent, with the attribute that it stands for. Others are refused or dropped."""
    attributes = {name: _VARIANT.sub("", name) for name in names}
    unsupported = [name for name, attribute in attributes.items() if attribute not in offered]
    foreign = request.languages and not any(map(_LANGUAGE.match, request.languages))
    if request.drop_unsupported_attributes:
        return {} if foreign else {name: attributes[name] for name in attributes if name not in unsupported}
    if unsupported:
        raise InvalidArgument(
            "INVALID_REQUEST",
            f"This key's filter has no score for {', '.join(unsupported)}. Choose from {', '.join(offered)}, "
            "or set dropUnsupportedAttributes.",
        )
    if foreign:
        raise InvalidArgument(
            "LANGUAGE_NOT_SUPPORTED_BY_ATTRIBUTE",
            f"Attribute {', '.join(attributes)} does not support request languages: "
            f"{', '.join(request.languages)}. Grauzone reads German (de).",
        )
    return attributes
