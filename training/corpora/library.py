"""All corpora behind one object, which also keeps test texts out of training."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from training.corpora import archive, bundestag, post, readers
from training.corpora.post import Post, Split, match_key
from training.corpora.sources import SOURCES
from training.workspace import Workspace

LABELLED = ("germeval2018", "germeval2019", "gahd", "gmhp7k", "harmful-content", "germeval2021")
GERMEVAL = ("germeval2018", "germeval2019")


@dataclass(frozen=True)
class Corpora:
    workspace: Workspace
    folder: Path | None = None
    """Holds each corpus as NAME.tar.gz. Without it they are downloaded."""
    excluded: frozenset[str] = frozenset()
    """Corpora that read as empty, for their licence's sake."""

    def load(self, *names: str) -> list[Post]:
        """Everything in these corpora, test files too. Train on `split` instead."""
        return [post for name in names if name not in self.excluded for post in self._read(name)]

    def split(self, split: Split, *names: str) -> list[Post]:
        """One split. Any but the test split comes without the texts that match a held-out one."""
        return [
            post for name in names if name not in self.excluded for post in self._clean_split(split, name)
        ]

    def _read(self, name: str) -> list[Post]:
        source = SOURCES[name]

        def read() -> list[Post]:
            path = (
                self.folder / f"{name}.tar.gz"
                if self.folder
                else archive.download(source, self.workspace.root)
            )
            return list(source.read(name, archive.read_files(source, path)))

        return self.workspace.stage(f"corpus-{name}", read, source.sha256, post, readers, bundestag)

    def _clean_split(self, split: Split, name: str) -> list[Post]:
        def select() -> list[Post]:
            posts = [post for post in self._read(name) if post.split == split]
            if split == "test":
                return posts
            leaked = self._test_keys if split == "validation" else self.held_out_keys
            return [post for post in posts if match_key(post.text) not in leaked]

        digests = [source.sha256 for source in SOURCES.values() if source.name not in self.excluded]
        return self.workspace.stage(f"corpus-{name}-{split}", select, digests, post, readers, bundestag)

    @cached_property
    def held_out_keys(self) -> frozenset[str]:
        """The `match_key` of every test and validation text."""
        return self._test_keys | self._keys("validation")

    @cached_property
    def _test_keys(self) -> frozenset[str]:
        return self._keys("test")

    def _keys(self, split: Split) -> frozenset[str]:
        # An empty key is a text of mentions, links or emoji alone, which matches nothing in particular.
        return frozenset(match_key(post.text) for post in self.load(*LABELLED) if post.split == split) - {""}
