"""A filter on disk: model files, the manifest that pins them, and a card."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, TypeVar

import onnxruntime
from pydantic import BaseModel, ValidationError

from app.files.replacing import replacing

MANIFEST_FILE = "filter.json"
CARD_FILE = "card.json"
README_FILE = "README.md"
READING = 2
"""Part of every version. Raise it with any change to the code between a text and its score."""

Kind = Literal["served", "paper", "svm", "learned"]
Document = TypeVar("Document", bound=BaseModel)


class DamagedFilterError(Exception):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")


class Manifest(BaseModel):
    format: Literal[1, 2] = 2
    kind: Kind
    sha256: dict[str, str]


class Stance(BaseModel):
    en: str
    de: str


class DataSource(BaseModel):
    name: str
    licence: str
    credit: str


class Card(BaseModel):
    """What a filter says of itself. It is no part of the version, so measuring again changes no score."""

    stance: Stance
    data: list[DataSource] = []
    figures: dict[str, float] = {}
    missed_targets: list[str] = []


@dataclass(frozen=True)
class FilterFolder:
    path: Path
    manifest: Manifest
    card: Card
    version: str

    @classmethod
    def open(cls, path: Path) -> "FilterFolder":
        """Read the folder and check each model file against the manifest."""
        manifest = _parse(path / MANIFEST_FILE, Manifest)
        for name, digest in manifest.sha256.items():
            if _sha256(_read(path / name)) != digest:
                raise DamagedFilterError(path / name, f"its content does not match {MANIFEST_FILE}")
        version = version_of(READING, sorted(manifest.sha256.items()))
        return cls(path, manifest, _parse(path / CARD_FILE, Card), version)

    @classmethod
    def write(cls, path: Path, kind: Kind, files: Mapping[str, bytes], card: Card) -> "FilterFolder":
        manifest = Manifest(kind=kind, sha256={name: _sha256(content) for name, content in files.items()})
        path.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (path / name).write_bytes(content)
        _dump(path / CARD_FILE, card)
        _dump(path / MANIFEST_FILE, manifest)
        return cls.open(path)

    def write_card(self, card: Card) -> None:
        _dump(self.path / CARD_FILE, card)

    @property
    def name(self) -> str:
        return self.path.name

    @property
    def has_readme(self) -> bool:
        return (self.path / README_FILE).is_file()

    def readme(self) -> str:
        """The card in full, as Markdown."""
        return _read(self.path / README_FILE).decode(errors="replace")

    def digest(self, name: str) -> str:
        if name not in self.manifest.sha256:
            raise DamagedFilterError(self.path / MANIFEST_FILE, f"it does not list {name}")
        return self.manifest.sha256[name]

    def read(self, name: str) -> bytes:
        return _read(self._checked_path(name))

    def session(self, name: str) -> onnxruntime.InferenceSession:
        # By its path, since a session keeps the bytes that it is given.
        return open_session(self._checked_path(name))

    def _checked_path(self, name: str) -> Path:
        self.digest(name)  # A file that the manifest does not list was never checked.
        return self.path / name


def version_of(*parts: object) -> str:
    return _sha256(repr(parts).encode())[:12]


def open_session(model: bytes | Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # ONNX Runtime would size its pool by the host's cores, not the container's; callers bring the threads.
    options.intra_op_num_threads = 1
    _share_one_arena()
    options.add_session_config_entry("session.use_env_allocators", "1")
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


@cache
def _share_one_arena() -> None:
    """Otherwise every session keeps the memory of its largest run."""
    arena, memory = onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, onnxruntime.OrtMemType.DEFAULT
    onnxruntime.create_and_register_allocator(
        onnxruntime.OrtMemoryInfo("Cpu", arena, 0, memory), onnxruntime.OrtArenaCfg(0, -1, -1, -1)
    )


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise DamagedFilterError(path, error.strerror or "it cannot be read") from error


def _parse(path: Path, schema: type[Document]) -> Document:
    try:
        return schema.model_validate_json(_read(path))
    except ValidationError as error:
        problem = error.errors()[0]
        raise DamagedFilterError(path, " ".join([*map(str, problem["loc"]), problem["msg"]])) from error


def _dump(path: Path, document: BaseModel) -> None:
    with replacing(path) as draft:
        draft.write_bytes(f"{document.model_dump_json(indent=2)}\n".encode())


def _sha256(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
