"""These tests install Grauzone anew, so they need uv and the package index."""

import os
import shutil

import pytest

from tests.requirements import require


@pytest.fixture(scope="session")
def uv():
    # `uv run` names itself in this variable, wherever it lies.
    program = os.environ.get("UV") or shutil.which("uv")
    require(program, "uv is not on PATH")
    return program
