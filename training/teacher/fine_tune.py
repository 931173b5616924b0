"""Fine-tuning the teacher on the labelled training files."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from rich.progress import track
from transformers import get_linear_schedule_with_warmup

from app.files.replacing import replacing
from training.batches import length_batches
from training.corpora.post import Post
from training.labels import OUTPUTS, PRETRAINED, gold_targets
from training.teacher.model import Teacher
from training.workspace import console

SEED = 0
EPOCHS = 2
BATCH_SIZE = 32
LEARNING_RATE = 5e-5
FROZEN_LAYERS = 4
STEPS_PER_CHECKPOINT = 200
# These corpora are mostly negatives that teach little, so each epoch draws this share of them.
NEGATIVES_DRAWN = {"harmful-content": 0.15, "gmhp7k": 0.25}
OUTPUT_WEIGHTS = {"insult": 0.4, "profanity": 0.4, "abuse": 0.4, "hostile": 0.7, "misogyny": 0.3}
LOWER_CASED_SHARE = 0.1


def fine_tune(posts: Sequence[Post], checkpoint: Path, pretrained: str = PRETRAINED) -> Teacher:
    """Train, or go on from the checkpoint; a finished checkpoint is just loaded."""
    torch.manual_seed(SEED)
    teacher = Teacher(pretrained)
    encoder = teacher.network["encoder"]
    for frozen in (encoder.embeddings, *encoder.encoder.layer[:FROZEN_LAYERS]):
        frozen.requires_grad_(False)
    batches = _batches(posts, teacher)
    trained = [weight for weight in teacher.network.parameters() if weight.requires_grad]
    optimiser = torch.optim.AdamW(trained, LEARNING_RATE, fused=True)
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
        (losses / BATCH_SIZE).backward()
        torch.nn.utils.clip_grad_norm_(trained, 1.0, foreach=True)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        if (step + 1) % STEPS_PER_CHECKPOINT == 0 or step + 1 == len(batches):
            with replacing(checkpoint) as draft:
                torch.save({name: part.state_dict() for name, part in parts.items()}, draft)
            console.log(f"Saved step {step + 1} of {len(batches)}")
    teacher.freeze()
    return teacher


def _batches(posts: Sequence[Post], teacher: Teacher) -> list[tuple[list[list[int]], torch.Tensor]]:
    rng = np.random.default_rng(SEED)
    batches = []
    for _ in range(EPOCHS):
        drawn = [
            post
            for post in posts
            if any(post.labels.values()) or rng.random() < NEGATIVES_DRAWN.get(post.corpus, 1)
        ]
        texts = [post.text.lower() if rng.random() < LOWER_CASED_SHARE else post.text for post in drawn]
        pieces = teacher.encode(texts)
        targets = torch.from_numpy(gold_targets(drawn))
        for batch in length_batches([len(row) for row in pieces], BATCH_SIZE, rng):
            batches.append(([pieces[index] for index in batch], targets[batch]))
    return batches
