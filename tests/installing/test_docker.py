"""The Dockerfile's and the compose file's own commands and variables, carried out without Docker."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from string import Template

import pytest
import yaml
from sqlalchemy import make_url

from tests.docs import ROOT, code_blocks, run_page
from tests.installing.checks import assert_has_no_training_stack, assert_serves, run
from tests.servers import TIMEOUT, running_uvicorn

SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]


def read_stages(root="/"):
    """Each stage's instructions, with `root` in place of the image's."""
    text = (ROOT / "Dockerfile").read_text().replace("\\\n", "").replace("/opt/", f"{Path(root, 'opt')}/")
    stages = re.split(r"^(?=FROM )", text, flags=re.MULTILINE)[1:]
    return [re.findall(r"^([A-Z]+) (.*)", stage, re.MULTILINE) for stage in stages]


def variables_of(stage):
    pairs = (pair.split("=") for name, line in stage if name == "ENV" for pair in line.split())
    return {name: Template(value).substitute(os.environ) for name, value in pairs}


def carry_out(stage, uv):
    """Leaves what the stage installs, and removes its source."""
    source = Path(dict(stage)["WORKDIR"])
    source.mkdir(parents=True)
    # Compiling every dependency would take longer than all the rest.
    variables = os.environ | variables_of(stage) | {"UV_PYTHON": sys.executable, "UV_COMPILE_BYTECODE": "0"}
    for instruction, line in stage:
        words = line.split()
        if instruction == "COPY":
            for name in words[:-1]:
                assert f"!{name}" in (ROOT / ".dockerignore").read_text().splitlines()
                (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / words[-1])
        elif instruction == "RUN" and words[0] == "uv":
            run(uv, *words[1:], cwd=source, env=variables)
    shutil.rmtree(source)


@pytest.fixture(scope="module")
def image(uv, tmp_path_factory):
    """The last stage, once the files that it copies are there."""
    build, last = read_stages(tmp_path_factory.mktemp("image"))
    carry_out(build, uv)
    return last


def test_the_image_serves_with_the_compose_files_settings(image, postgres, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    instructions = dict(image)
    defaults = {
        name: re.sub(r"\${\w+:-(.*)}", r"\1", value)
        for name, value in SERVICES["grauzone"]["environment"].items()
    }
    # Only the addresses differ.
    variables = variables_of(image) | defaults | {"GRAUZONE_HOST": "127.0.0.1", "GRAUZONE_PORT": "0"}
    variables |= {
        "GRAUZONE_DATABASE_URL": postgres.create_database(),
        "GRAUZONE_DATABASE_TIMEOUT": str(TIMEOUT),
    }
    health_check = ["sh", "-c", instructions["HEALTHCHECK"].partition(" CMD ")[2]]

    with running_uvicorn(json.loads(instructions["CMD"]), variables, tmp_path) as server:
        variables["GRAUZONE_PORT"] = server.url.rpartition(":")[2]
        run(*health_check, env=os.environ | variables)
        (tmp_path / ".curlrc").write_text('write-out = "\\n"\n')
        printed = run_page(
            "docs/docker.md",
            tmp_path,
            env=variables | {"CURL_HOME": str(tmp_path)},
            replace={"localhost:8000": server.url, "docker compose exec -T grauzone ": ""},
        )
        classified, admin_key = printed.splitlines()
        assert json.loads(classified)["filter"] == "neutral"
        assert_serves(server.url, admin_key)

        readme = "".join(code_blocks("README.md", r"\w*"))
        first_curl = re.search(r"^curl (?:.*\\\n)*.*", readme, re.MULTILINE)[0]
        first_curl, addresses = re.subn(r"(?:http://)?(?:localhost|127.0.0.1):8000", server.url, first_curl)
        assert addresses == 1
        assert '"score"' in run("sh", "-c", first_curl, env=os.environ | {"CURL_HOME": str(tmp_path)})

    assert subprocess.run(health_check, env=os.environ | variables, capture_output=True).returncode == 1


def test_the_image_is_what_was_built_and_does_not_run_as_root(image):
    _, source, target = dict(image)["COPY"].split()

    # A virtual environment works only at the path where it was made.
    assert source == target
    assert variables_of(image)["PATH"].startswith(f"{target}/bin:")
    assert_has_no_training_stack(Path(target))
    assert int(dict(image)["USER"]) > 0


def test_only_the_service_can_be_reached_and_only_on_loopback():
    service, database = SERVICES["grauzone"], SERVICES["postgres"]
    _, last = read_stages()

    assert [port.partition(":")[0] for port in service["ports"]] == ["127.0.0.1"]
    assert service["ports"][0].endswith(f":{service['environment']['GRAUZONE_PORT']}")
    assert variables_of(last)["GRAUZONE_HOST"] == "0.0.0.0"
    assert database["network_mode"] == "none"


def test_corals_documented_endpoint_is_an_alias_with_the_dot_that_its_form_wants():
    recipe = (ROOT / "docs" / "drop-in.md").read_text(encoding="utf-8")
    host = re.search(r"Custom endpoint \| `http://(.+):8000/", recipe)[1]

    assert "." in host
    assert host in SERVICES["grauzone"]["networks"]["default"]["aliases"]


def test_the_service_finds_the_database_and_the_data_is_in_a_volume():
    service, database = SERVICES["grauzone"], SERVICES["postgres"]
    url = make_url(service["environment"]["GRAUZONE_DATABASE_URL"])

    assert url.username == url.database == database["environment"]["POSTGRES_USER"]
    assert f"socket:{url.query['host']}" in set(service["volumes"]) & set(database["volumes"])
    # Images before 18 kept their data in a folder below this one, and would lose it.
    assert int(re.match(r"postgres:(\d+)", database["image"])[1]) >= 18
    assert "database:/var/lib/postgresql" in database["volumes"]
