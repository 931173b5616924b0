"""How much one request may hold, and the string types that every request model is made of."""

import re
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, StringConstraints

MAX_TEXT_LENGTH = 20_000
MAX_BATCH_SIZE = 1_000
MAX_PAGE_SIZE = 200
MAX_BODY_BYTES = 8 * 2**20
MAX_HEAD_BYTES = 64 * 2**10
MAX_JSON_DEPTH = 32
MAX_JSON_VALUES = 50_000

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def replace_unstorable(text: str) -> str:
    """Replace each NUL and each half of an emoji by one U+FFFD, so that offsets keep their meaning."""
    return _UNSTORABLE.sub("\ufffd", text)


# Goes last in `Annotated`, which makes it run first: pydantic cannot measure a string with half an emoji.
Storable = BeforeValidator(lambda value: replace_unstorable(value) if isinstance(value, str) else value)

Text = Annotated[str, StringConstraints(min_length=1, max_length=MAX_TEXT_LENGTH), Storable]
TextOrEmpty = Annotated[str, StringConstraints(max_length=MAX_TEXT_LENGTH), Storable]
FilterName = Annotated[str, StringConstraints(min_length=1, max_length=100), Storable]
WithoutRepeats = AfterValidator(lambda values: tuple(dict.fromkeys(values)))


class RequestModel(BaseModel):
    # A misspelt "filter" must not quietly get the default filter's answer.
    model_config = ConfigDict(extra="forbid")
