import os

import pytest


def require(found, reason):
    """Skip where something optional is missing, but never in CI."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
