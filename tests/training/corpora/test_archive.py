from dataclasses import replace
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from threading import Thread

import pytest

from tests.training.archives import invent_corpora, write_archive
from training.corpora.archive import CorpusError
from training.corpora.sources import SOURCES, Source

NAME = "ldnoobw"


@pytest.fixture
def corpora(tmp_path, monkeypatch):
    return invent_corpora(tmp_path, monkeypatch, {NAME: {"de": "mist\n"}})


@pytest.fixture
def downloading(corpora, tmp_path, monkeypatch):
    """The same corpora, served over HTTP in place of GitHub."""
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setattr(Source, "url", f"http://127.0.0.1:{server.server_port}/{NAME}.tar.gz")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield replace(corpora, folder=None)
        server.shutdown()


def test_files_that_the_source_does_not_list_are_ignored(corpora, tmp_path):
    write_archive(tmp_path, NAME, {"en": "damn\n", "de": "mist\n", "../de": "outside\n"})
    assert [post.text for post in corpora.load(NAME)] == ["mist"]


@pytest.mark.parametrize("files", [{"de": "anders\n"}, {"en": "mist\n"}])
def test_changed_or_missing_files_are_refused(corpora, tmp_path, files):
    write_archive(tmp_path, NAME, files)
    with pytest.raises(CorpusError, match=f"does not hold the files .* at {SOURCES[NAME].commit}"):
        corpora.load(NAME)


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.unlink(),
        lambda path: path.write_bytes(path.read_bytes()[:60]),
        lambda path: path.write_text("<html>"),
    ],
    ids=["missing", "cut short", "no archive"],
)
def test_an_unreadable_archive_is_named(corpora, tmp_path, damage):
    damage(tmp_path / f"{NAME}.tar.gz")
    with pytest.raises(CorpusError, match=rf"{NAME}\.tar\.gz cannot be read"):
        corpora.load(NAME)


def test_without_a_folder_the_archive_is_downloaded(downloading):
    assert [post.text for post in downloading.load(NAME)] == ["mist"]


def test_a_failed_download_says_what_to_do(downloading, tmp_path):
    (tmp_path / f"{NAME}.tar.gz").unlink()
    with pytest.raises(CorpusError, match="--corpora"):
        downloading.load(NAME)
