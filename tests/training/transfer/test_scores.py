import numpy as np
import pytest

from training.labels import OUTPUTS, VERDICTS
from training.transfer.scores import TUTOR, TeacherScores


def test_shards_give_back_the_logits_and_hold_no_text(tmp_path):
    logits = np.linspace(-8, 8, 3 * len(OUTPUTS), dtype=np.float32).reshape(3, -1)
    scores = TeacherScores(tmp_path / TUTOR)
    scores.add_shard(["erster Text", "zweiter Text"], logits[:2])
    scores.add_shard(["dritter Text"], logits[2:])
    logits[:, len(VERDICTS) :] = np.nan

    for stored in (scores, TeacherScores(tmp_path / TUTOR)):
        assert stored.logits(["dritter Text", "erster Text"]) == pytest.approx(
            logits[[2, 0]], abs=0.05, nan_ok=True
        )
        assert "Erster Text" not in stored
    assert not any(b"Text" in shard.read_bytes() for shard in scores.folder.iterdir())
