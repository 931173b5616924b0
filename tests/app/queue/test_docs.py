import os
import shutil
import subprocess

import pytest

from tests.docs import code_blocks, run_page
from tests.postgres import find_binaries
from tests.requirements import require
from tests.sites import INSULT


def test_the_first_round(start_server, tmp_path, word_filters):
    server = start_server(filters_dir=word_filters)
    env = {"GRAUZONE_DATABASE_URL": f"sqlite:///{tmp_path / 'grauzone.db'}"}

    output = run_page("docs/queue.md", tmp_path, "A first round", env, {"localhost:8000": server.url})

    assert '"type":"comment.rejected"' in output
    assert f"c-1001,{INSULT},rejected" in (tmp_path / "decisions.csv").read_text()


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
def test_the_commands_for_keys(grauzone):
    (block,) = code_blocks("docs/operating.md", "sh", "Keys")

    outputs = [grauzone(*line.split()[3:]).output for line in block.splitlines()]

    assert "Revoked" in outputs[-1]


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
def test_the_commands_for_sites(grauzone):
    (block,) = code_blocks("docs/sites.md", "sh", "Adding a site")

    outputs = [grauzone(*line.split()[3:]).output for line in block.splitlines()]

    assert outputs[-1].split() == ["default", "sport"]


@pytest.fixture
def database_url(backend, database_url, request):
    """A dump takes a whole database."""
    return request.getfixturevalue("postgres").create_database() if backend == "postgresql" else database_url


def test_a_backup_restores(site, site_settings, backend, tmp_path):
    program = "sqlite3" if backend == "sqlite" else "pg_"
    require(backend != "sqlite" or shutil.which(program), "the sqlite3 program is not installed")
    url = site_settings["database_url"]
    back_up, restore = (
        block.replace("~/.local/share/grauzone/grauzone.db", url.removeprefix("sqlite:///"))
        for block in code_blocks("docs/operating.md", "sh", "Backup and restore")
        if program in block
    )
    env = os.environ | {"GRAUZONE_DATABASE_URL": url, "PATH": f"{find_binaries()}:{os.environ['PATH']}"}
    site.platform.submit("kept")
    site.anna.decide("kept", "approve")

    subprocess.run(back_up, shell=True, check=True, cwd=tmp_path, env=env)
    site.platform.submit("later")
    subprocess.run(restore, shell=True, check=True, cwd=tmp_path, env=env)

    assert site.anna.queue(status="all") == ["kept"]
    assert site.anna.decide("kept", "reject", 2)["revision"] == 3
