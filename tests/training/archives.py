"""Invented corpora, in archives like the real ones."""

import csv
import io
import os
import tarfile
from dataclasses import replace
from pathlib import Path

from tests.requirements import require
from training.corpora.archive import digest
from training.corpora.library import Corpora
from training.corpora.sources import SOURCES
from training.workspace import Workspace

MEMBERS_FOLDER = "Party_Classifier/Data_Generation"
TIMELINE_HEADER = ("User", "Handle", "PostDate", "TweetText", "ReplyCount", "RetweetCount", "LikeCount")


def table(*rows, delimiter=","):
    content = io.StringIO()
    csv.writer(content, delimiter=delimiter).writerows(rows)
    return content.getvalue()


def timeline(*rows):
    """A scrape of one account from (author, date, text)."""
    return table(
        TIMELINE_HEADER, *(("Name", f"@{author}", date, text, 0, 0, 0) for author, date, text in rows)
    )


def write_archive(folder, name, files):
    path = folder / f"{name}.tar.gz"
    with tarfile.open(path, "w:gz") as archive:
        for file, text in files.items():
            content = text.encode()
            member = tarfile.TarInfo(f"repository-commit/{file}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return path


def invent_corpora(folder, monkeypatch, files_by_corpus):
    """Corpora of just these files, pinned in place of the real ones. The others are excluded."""
    for name, files in files_by_corpus.items():
        write_archive(folder, name, files)
        pin = digest({file: files[file].encode() for file in sorted(files)})
        monkeypatch.setitem(SOURCES, name, replace(SOURCES[name], sha256=pin))
    return Corpora(
        Workspace(folder / "workspace"), folder, frozenset(SOURCES.keys() - files_by_corpus.keys())
    )


def options_for(corpora):
    """What makes `grauzone-train` read these corpora."""
    excluded = [f"--exclude={name}" for name in corpora.excluded]
    return [f"--corpora={corpora.folder}", f"--workspace={corpora.workspace.root}", *excluded]


def real_corpora(workspace):
    folder = os.environ.get("GRAUZONE_CORPORA")
    require(folder, "GRAUZONE_CORPORA names no folder with the real corpora")
    return Corpora(Workspace(workspace), Path(folder))
