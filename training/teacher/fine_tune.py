"""Fine-tuning GBERT on lessons."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from rich.progress import track
from transformers import get_linear_schedule_with_warmup

from app.files.replacing import replacing
from training.batches import length_batches
from training.labels import OUTPUTS
from training.teacher.model import Teacher
from training.transfer.lessons import Lessons
from training.workspace import console

SEED = 0
STEPS_PER_CHECKPOINT = 200
OUTPUT_WEIGHTS = {"insult": 0.4, "profanity": 0.4, "abuse": 0.4, "hostile": 0.7, "misogyny": 0.3}
LOWER_CASED_SHARE = 0.1


@dataclass(frozen=True)
class Stage:
    frozen_layers: int
    batch_size: int
    learning_rate: float


def fine_tune(teacher: Teacher, epochs: Sequence[Lessons], stage: Stage, checkpoint: Path) -> None:
    """Train, or go on from the checkpoint; a finished checkpoint is just loaded."""
    encoder = teacher.network["encoder"]
    for frozen in (encoder.embeddings, *encoder.encoder.layer[: stage.frozen_layers]):
        frozen.requires_grad_(False)
    batches = _batches(epochs, teacher, stage.batch_size)
    trained = [weight for weight in teacher.network.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(trained, stage.learning_rate, fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, len(batches) // 16, len(batches))
    parts = {"network": teacher.network, "optimiser": optimiser, "schedule": schedule}
    if checkpoint.exists():
        for name, state in torch.load(checkpoint).items():
            parts[name].load_state_dict(state)

    teacher.network.train()
    weights = torch.tensor([OUTPUT_WEIGHTS.get(label, 1.0) for label in OUTPUTS])
    for step in track(range(schedule.last_epoch, len(batches)), "Fine-tuning", console=console):
        torch.manual_seed(SEED + step)  # so that a resumed run drops out the same units
        pieces, targets = batches[step]
        losses = torch.nn.functional.binary_cross_entropy_with_logits(
            teacher.logits(pieces), targets.nan_to_num(), weights * ~targets.isnan(), reduction="sum"
        )
        (losses / stage.batch_size).backward()
        torch.nn.utils.clip_grad_norm_(trained, 1.0, foreach=True)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        if (step + 1) % STEPS_PER_CHECKPOINT == 0 or step + 1 == len(batches):
            with replacing(checkpoint) as draft:
                torch.save({name: part.state_dict() for name, part in parts.items()}, draft)
            console.log(f"Saved step {step + 1} of {len(batches)}")


def _batches(
    epochs: Sequence[Lessons], teacher: Teacher, size: int
) -> list[tuple[list[list[int]], torch.Tensor]]:
    rng = np.random.default_rng(SEED)
    batches = []
    for lessons in epochs:
        pieces = teacher.encode(
            [text.lower() if rng.random() < LOWER_CASED_SHARE else text for text in lessons.texts]
        )
        targets = torch.from_numpy(lessons.targets)
        for batch in length_batches([len(row) for row in pieces], size, rng):
            batches.append(([pieces[index] for index in batch], targets[batch]))
    return batches
