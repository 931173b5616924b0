"""The filters on offer: the shipped ones, and those in a site's own directory."""

import copy
import pkgutil
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from app.errors import Unprocessable
from app.filters.folder import DamagedFilterError, FilterFolder
from app.filters.protocol import Filter

# A wheel holds the repository's `models` here, where they take no top-level name.
_IN_WHEEL = Path(__file__).with_name("shipped")
SHIPPED_FILTERS = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).resolve().parents[2] / "models"
DEFAULT_FILTER = "neutral"
COMPARED_FILTERS = (DEFAULT_FILTER, "left", "right")
_LEARNED = "learned."

# By name, so that a kind's libraries are imported only where a filter of that kind is used.
_KINDS = {
    "served": "app.filters.bilstm.filter:BilstmFilter",
    "paper": "app.filters.paper:PaperFilter",
    "svm": "app.filters.svm.filter:SvmFilter",
    "learned": "app.filters.learned.filter:LearnedFilter",
}


class UnknownFilterError(Unprocessable):
    def __init__(self, name: str, known: list[str]) -> None:
        super().__init__(f"There is no filter {name!r}. Choose one of: {', '.join(known)}.", filters=known)


class Catalogue:
    """Every folder is checked against its manifest at once; a filter is loaded when first asked for.

    Beside the `names` that all may use, each site has a filter that it learns in the server.
    """

    def __init__(self, folders: Mapping[str, FilterFolder]) -> None:
        self.names = _in_order(folders)
        self._folders = folders
        self._filters: dict[str, Filter] = {}
        self._sites: set[str] = set()
        self._learned: dict[str, Filter] = {}

    @classmethod
    def open(cls, own_filters: Path | None = None) -> "Catalogue":
        """A folder in `own_filters` takes the place of a shipped filter of the same name."""
        directories = [SHIPPED_FILTERS, own_filters] if own_filters else [SHIPPED_FILTERS]
        paths = {path.name: path for directory in directories for path in _filter_paths(directory)}
        return cls({name: FilterFolder.open(path) for name, path in paths.items()})

    def add_site(self, site: str) -> None:
        self._sites.add(site)

    def offer(self, learned: Filter) -> None:
        """In place of its site's earlier version."""
        self._learned[learned.folder.name] = learned

    @property
    def learned_names(self) -> list[str]:
        """Of the sites that have a version."""
        return sorted(self._learned)

    def names_on(self, site: str) -> list[str]:
        return [*self.names, learned_name(site)]

    def folder(self, name: str) -> FilterFolder:
        if site_of(name) in self._sites:
            return self.get(name).folder
        if name not in self._folders:
            raise UnknownFilterError(name, self.names)
        # A learned filter knows its version only once it has seen the neutral that gives its floor.
        return self._filters[name].folder if name in self._filters else self._folders[name]

    def get(self, name: str) -> Filter:
        if name in self._learned:
            return self._learned[name]
        if name not in self._filters:
            has_yet_to_learn = site_of(name) in self._sites
            self._filters[name] = (
                self._neutral_as(name) if has_yet_to_learn else load_filter(self.folder(name))
            )
        return self._filters[name]

    def _neutral_as(self, name: str) -> Filter:
        renamed = copy.copy(self.get(DEFAULT_FILTER))
        renamed.folder = replace(renamed.folder, path=Path(name))  # type: ignore[misc]
        return renamed


def learned_name(site: str) -> str:
    return _LEARNED + site


def site_of(name: str) -> str | None:
    """The site whose learned filter has this name."""
    return name.removeprefix(_LEARNED) if name.startswith(_LEARNED) else None


@cache
def shipped_names() -> list[str]:
    return _in_order(path.name for path in _filter_paths(SHIPPED_FILTERS))


def load_filter(folder: FilterFolder) -> Filter:
    kind = pkgutil.resolve_name(_KINDS[folder.manifest.kind])
    try:
        loaded: Filter = kind(folder)
    except DamagedFilterError:
        raise
    except Exception as error:  # ONNX Runtime and tokenizers share no narrower base class.
        raise DamagedFilterError(folder.path, f"its files cannot be loaded: {error}") from error
    return loaded


def _in_order(names: Iterable[str]) -> list[str]:
    rank = {name: position for position, name in enumerate(COMPARED_FILTERS)}
    return sorted(names, key=lambda name: (rank.get(name, len(rank)), name))


def _filter_paths(directory: Path) -> Iterator[Path]:
    for path in directory.iterdir():
        # A mounted volume brings "lost+found" or "..data" along, and Python its "__pycache__".
        if path.is_dir() and path.name[0].isalnum() and path.name != "lost+found":
            yield path
