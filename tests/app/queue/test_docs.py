import pytest

from tests.docs import code_blocks, run_page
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


@pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
def test_a_backup_restores(site, grauzone, database_url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    back_up, restore = (
        block.replace("~/.local/share/grauzone/grauzone.db", database_url).split()[3:]
        for block in code_blocks("docs/operating.md", "sh", "Backup and restore")
    )
    site.platform.submit("kept")
    site.anna.decide("kept", "approve")

    grauzone(*back_up)
    site.platform.submit("later")
    grauzone(*restore)

    assert site.anna.queue(status="all") == ["kept"]
    assert site.anna.decide("kept", "reject", 2)["revision"] == 3
