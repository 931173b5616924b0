import re
import subprocess
import sys
import tomllib
import zipfile
from itertools import chain

import httpx
import pytest

from tests.docs import ROOT
from tests.installing.checks import assert_has_no_training_stack, assert_serves, run
from tests.requirements import require
from tests.servers import ADMIN_KEY, TIMEOUT, as_variables, default_settings, running_uvicorn
from tests.sites import INSULT


@pytest.fixture(scope="module")
def checkout():
    require((ROOT / ".git").exists(), "This is no git checkout")
    return ROOT


@pytest.fixture(scope="module")
def wheel(uv, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(uv, "build", "--wheel", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def install(uv, tmp_path_factory):
    """Installs Grauzone in place of the last one, so that Python compiles the dependencies only once."""
    folder = tmp_path_factory.mktemp("installed")
    environment, floors = folder / "environment", folder / "floors.txt"
    run(uv, "venv", "--python", sys.executable, environment)
    # As constraints, these pin the versions but add nothing that the package forgot to ask for.
    lowest = ["--resolution", "lowest-direct", "--python", sys.executable]
    floors.write_text(run(uv, "pip", "compile", *lowest, ROOT / "pyproject.toml", cwd=folder))

    def install(source):
        # Every other test runs the locked versions. These run the oldest that the package accepts.
        options = ["--python", environment, "--constraints", floors, "--reinstall-package", "grauzone"]
        run(uv, "pip", "install", *options, source, cwd=folder)
        return environment

    return install


@pytest.fixture
def serve(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    variables = as_variables(default_settings(tmp_path) | {"database_timeout": TIMEOUT})
    return lambda environment: running_uvicorn(
        [environment / "bin" / "grauzone", "serve", "--port=0"], variables, tmp_path
    )


def test_the_wheel_holds_the_service_and_the_filters_and_no_training_data(checkout, wheel):
    tracked = run("git", "ls-files", "app", "training", "models", cwd=checkout).splitlines()
    expected = {
        re.sub("^models/", "app/filters/shipped/", name)
        for name in tracked
        if (checkout / name).exists()
        and (not name.startswith("training") or name.endswith((".py", ".jinja")))
    }

    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


def test_every_dependency_has_a_floor():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = [*project["dependencies"], *chain(*project["optional-dependencies"].values())]

    assert [name for name in wanted if ">=" not in name and not name.startswith("grauzone")] == []


def test_the_wheel_serves_and_explains_from_any_folder(install, serve, wheel):
    environment = install(wheel)

    assert_has_no_training_stack(environment)
    with serve(environment) as server:
        assert_serves(server.url, ADMIN_KEY)
        assert httpx.get(f"{server.url}/explain", params={"text": INSULT}, timeout=600).json()["exact"]
    training = subprocess.run(
        [environment / "bin" / "grauzone-train", "evaluate"], capture_output=True, text=True
    )
    assert (training.returncode, "Run it in a clone" in training.stderr) == (1, True)


def test_an_install_of_the_last_commit_serves_from_any_folder(install, serve, checkout):
    environment = install(f"grauzone @ git+{checkout.as_uri()}")

    assert_has_no_training_stack(environment)
    with serve(environment) as server:
        assert_serves(server.url, ADMIN_KEY)
