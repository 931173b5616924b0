"""The two kinds of model label, each with its rubric, its file and the way that an answer is written."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np

from app.files.replacing import replacing
from training.errors import TrainingError
from training.transfer.grades import SHIPPED_GRADES
from training.transfer.voices import SHIPPED_VOICES


@dataclass(frozen=True)
class Scheme:
    name: str
    path: Path
    answer: str
    """The pattern of one."""
    to_fields: Callable[[str], tuple[Any, ...]]
    to_answer: Callable[..., str]

    @property
    def rubric(self) -> str:
        return (files("training.grading") / "rubrics" / f"{self.name}.md").read_text("utf-8")

    def read(self) -> dict[int, str]:
        """The stored answers, by their text's digest."""
        return {digest: self.to_answer(*fields) for digest, *fields in np.load(self.path).tolist()}

    def add(self, answers: Mapping[int, str]) -> None:
        records = [
            (digest, *self.to_fields(answer)) for digest, answer in sorted({**self.read(), **answers}.items())
        ]
        with replacing(self.path) as draft:
            np.save(draft, np.array(records, np.load(self.path).dtype))

    def parse(self, answers: str) -> dict[int, str]:
        """By the text's number."""
        found = {}
        for place, line in enumerate(answers.splitlines(), 1):
            if parts := re.fullmatch(rf"\s*(\d+)\s+({self.answer})\s*", line):
                found[int(parts[1])] = parts[2]
            elif line.strip():
                raise TrainingError(f"Line {place} is not a number and an answer by the {self.name} rubric.")
        return found


SCHEMES = {
    "offence": Scheme(
        "offence",
        SHIPPED_GRADES,
        r"\dh?t?",
        lambda answer: (int(answer[0]), "h" in answer, "t" in answer),
        lambda offensive, hate, threat: f"{offensive}{'h' * hate}{'t' * threat}",
    ),
    "voice": Scheme("voice", SHIPPED_VOICES, "[LRPUG]{1,3}", lambda answer: (answer,), bytes.decode),
}
