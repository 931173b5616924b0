import os
import subprocess
import sys

import pytest

from tests.servers import GRAUZONE, TIMEOUT, as_variables, default_settings
from tests.tiny_filters import write_tiny_filter


@pytest.fixture
def refused_start(tmp_path):
    def serve(**settings):
        variables = os.environ | as_variables({"port": 0, **default_settings(tmp_path), **settings})
        run = subprocess.run(
            [*GRAUZONE, "serve"], env=variables, capture_output=True, text=True, timeout=TIMEOUT
        )
        assert run.returncode == 1
        [line] = run.stderr.splitlines()
        return line

    return serve


@pytest.mark.parametrize("workers", [1, 2])
def test_a_damaged_filter_stops_the_start_and_names_the_file(refused_start, tmp_path, workers):
    model = write_tiny_filter(tmp_path / "filters" / "forum").path / "model.onnx"
    model.write_bytes(model.read_bytes()[:-1])

    assert str(model) in refused_start(filters_dir=tmp_path / "filters", workers=workers)


@pytest.mark.parametrize("setting", ["filters_dir", "rate_limits", "database_url"])
def test_a_bad_setting_is_named_and_its_value_is_not(refused_start, setting):
    message = refused_start(**{setting: "geheim"})

    assert f"GRAUZONE_{setting.upper()}" in message
    assert "geheim" not in message


def test_an_unknown_ranking_filter_stops_several_workers_too(refused_start):
    message = refused_start(ranking_filters="forum", workers=2)

    assert "GRAUZONE_RANKING_FILTERS: There is no filter 'forum'" in message


def test_help_imports_nothing_heavy():
    run = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "app", "--help"], capture_output=True, text=True
    )

    imported = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "serve" in run.stdout
    assert "typer" in imported
    assert imported.isdisjoint(["fastapi", "numpy", "pydantic", "rich", "sqlalchemy"])
