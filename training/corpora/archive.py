"""Getting a corpus's files out of its archive, and checking them."""

import hashlib
import tarfile
from collections.abc import Mapping
from fnmatch import fnmatchcase
from pathlib import Path

import pooch

from training.corpora.sources import Source
from training.errors import TrainingError


class CorpusError(TrainingError):
    pass


def download(source: Source, folder: Path) -> Path:
    try:
        return Path(pooch.retrieve(source.url, None, f"{source.name}.tar.gz", folder))
    except OSError as error:
        raise CorpusError(
            f"{source.url} could not be downloaded. "
            f"Save it as {source.name}.tar.gz in a folder and pass --corpora."
        ) from error


def read_files(source: Source, archive: Path) -> dict[str, str]:
    """The texts of the source's files by path, once their digest is the pinned one."""
    contents = extract(source, archive)
    if digest(contents) != source.sha256:
        raise CorpusError(f"{archive} does not hold the files of {source.repository} at {source.commit}.")
    return {path: content.decode("utf-8-sig") for path, content in contents.items()}


def extract(source: Source, archive: Path) -> dict[str, bytes]:
    contents: dict[str, bytes] = {}
    try:
        with tarfile.open(archive) as tar:
            for member in tar:
                path = member.name.partition("/")[2]
                if any(fnmatchcase(path, pattern) for pattern in source.files) and (
                    file := tar.extractfile(member)
                ):
                    contents[path] = file.read()
    except (OSError, EOFError, tarfile.TarError) as error:
        raise CorpusError(f"{archive} cannot be read: {error}") from error
    return dict(sorted(contents.items()))


def digest(contents: Mapping[str, bytes]) -> str:
    listing = "".join(f"{hashlib.sha256(content).hexdigest()} {path}\n" for path, content in contents.items())
    return hashlib.sha256(listing.encode()).hexdigest()
