"""Where training keeps its results, so that a finished stage is skipped and a broken run resumes."""

import hashlib
import inspect
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TypeVar

from rich.console import Console

from app.files.replacing import replacing

Result = TypeVar("Result")

console = Console(stderr=True, log_path=False)


@dataclass(frozen=True)
class Workspace:
    """A private cache outside the checkout. It holds corpus text and pickles, and is never shipped."""

    root: Path

    def path(self, name: str, *inputs: object) -> Path:
        """A place that only these inputs lead to."""
        self.root.mkdir(parents=True, exist_ok=True)
        return self.root / f"{name}-{fingerprint(*inputs)}"

    def stage(self, name: str, compute: Callable[[], Result], *inputs: object) -> Result:
        """Compute and store a result, unless one is stored for the same inputs."""
        path = self.path(name, *inputs).with_suffix(".pickle")
        if path.exists():
            stored: Result = pickle.loads(path.read_bytes())
            return stored
        console.log(f"Running {name}")
        result = compute()
        with replacing(path) as draft:
            draft.write_bytes(pickle.dumps(result))
        return result


def fingerprint(*inputs: object) -> str:
    """A digest of values by their full `repr` (so pass no arrays or sets), and of modules by their source."""
    described = (inspect.getsource(part) if isinstance(part, ModuleType) else repr(part) for part in inputs)
    return hashlib.sha256("\0".join(described).encode(errors="replace")).hexdigest()[:16]
