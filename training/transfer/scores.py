"""The teacher's scores on disk: logits by a digest of the raw text, and no text."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from app.files.replacing import replacing
from app.filters.protocol import Floats
from training.errors import TrainingError
from training.labels import ATTITUDES, OUTPUTS, VERDICTS
from training.transfer.digests import text_digest

SHIPPED_SCORES = Path(__file__).parents[1] / "teacher" / "scores"
TEACHER, TUTOR = STAGES = ("teacher", "tutor")
TUTORS_VOICES = "voices"
COLUMNS = {TEACHER: VERDICTS, TUTOR: VERDICTS, TUTORS_VOICES: ATTITUDES}
"""The folders within one of scores, and the outputs that each keeps."""
RESULTS_FILE = "results.json"

_STEPS_PER_LOGIT = 12


class TeacherScores:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._columns = [OUTPUTS.index(label) for label in COLUMNS[folder.name]]
        record = np.dtype([("digest", "<u8"), ("logits", "i1", len(self._columns))])
        self._records = np.concatenate([np.empty(0, record), *map(np.load, self._shards())])
        self._row_of = {digest: row for row, digest in enumerate(self._records["digest"].tolist())}

    def __contains__(self, text: str) -> bool:
        return text_digest(text) in self._row_of

    def __repr__(self) -> str:
        return f"TeacherScores({hashlib.sha256(self._records.tobytes()).hexdigest()})"

    def logits(self, texts: Sequence[str]) -> Floats:
        """A row of OUTPUTS for each text, NaN in those that this folder does not keep."""
        rows = [self._row_of.get(text_digest(text)) for text in texts]
        if missing := rows.count(None):
            raise TrainingError(
                f"{self.folder} lacks the scores of {missing:,} of {len(texts):,} texts. "
                f"`grauzone-train teacher --scores {self.folder.parent}` adds them."
            )
        logits = np.full((len(texts), len(OUTPUTS)), np.nan, np.float32)
        logits[:, self._columns] = self._records["logits"][np.array(rows, np.intp)] / _STEPS_PER_LOGIT
        return logits

    def add_shard(self, texts: Sequence[str], logits: Floats) -> None:
        shard = np.empty(len(texts), self._records.dtype)
        shard["digest"] = digests = [text_digest(text) for text in texts]
        shard["logits"] = np.clip(np.round(logits[:, self._columns] * _STEPS_PER_LOGIT), -127, 127)
        with replacing(self.folder / f"{len(self._shards()):03}.npy") as draft:
            np.save(draft, shard)
        self._row_of |= {digest: row for row, digest in enumerate(digests, len(self._records))}
        self._records = np.concatenate([self._records, shard])

    def _shards(self) -> list[Path]:
        return sorted(self.folder.glob("*.npy"))
