import sys
import zipfile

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
    environment, locked = folder / "environment", folder / "constraints.txt"
    run(uv, "venv", "--python", sys.executable, environment)
    # As constraints, these pin the versions but add nothing that the package forgot to ask for.
    locked.write_text(run(uv, "export", "--locked", "--no-emit-project", "--no-hashes", cwd=ROOT))

    def install(source):
        options = ["--python", environment, "--constraints", locked, "--reinstall-package", "grauzone"]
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


def test_the_wheel_holds_every_file_of_its_packages(checkout, wheel):
    tracked = run("git", "ls-files", "app", "training", "models", cwd=checkout).splitlines()

    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in tracked if (checkout / name).exists()} - set(archive.namelist()) == set()


def test_the_wheel_serves_and_explains_from_any_folder(install, serve, wheel):
    environment = install(wheel)

    assert_has_no_training_stack(environment)
    with serve(environment) as server:
        assert_serves(server.url, ADMIN_KEY)
        assert httpx.get(f"{server.url}/explain", params={"text": INSULT}, timeout=600).json()["exact"]


def test_an_install_of_the_last_commit_serves_from_any_folder(install, serve, checkout):
    environment = install(f"grauzone @ git+{checkout.as_uri()}")

    assert_has_no_training_stack(environment)
    with serve(environment) as server:
        assert_serves(server.url, ADMIN_KEY)
