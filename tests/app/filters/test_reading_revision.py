"""A filter's version must change whenever its scores can, also through our own code."""

import hashlib

from app.filters.folder import READING
from tests.docs import ROOT

SCORING_CODE = ("text/*.py", "filters/*/*.py", "filters/paper.py")
REVIEWED = (2, "b3c6fc396916")


def test_a_change_to_the_scoring_code_was_checked_for_its_effect_on_scores():
    paths = sorted(path for pattern in SCORING_CODE for path in (ROOT / "app").glob(pattern))
    digest = hashlib.sha256("".join(path.read_text("utf-8") for path in paths).encode()).hexdigest()[:12]
    assert (READING, digest) == REVIEWED, "If any score can change, raise READING. Then update REVIEWED."
