"""GBERT with one output for each label."""

from collections.abc import Sequence
from copy import deepcopy

import numpy as np
import torch
from transformers import BertModel, BertTokenizer

from app.filters.protocol import Floats
from app.text.words import normalise
from training.labels import OUTPUTS, PRETRAINED

MAX_PIECES = 128
PIECES_PER_BATCH = 2048


class Teacher:
    def __init__(self, pretrained: str = PRETRAINED) -> None:
        self.tokenizer = BertTokenizer.from_pretrained(pretrained)
        encoder = BertModel.from_pretrained(
            pretrained, add_pooling_layer=False, attention_probs_dropout_prob=0
        )
        head = torch.nn.Linear(encoder.config.hidden_size, len(OUTPUTS))
        self.network = torch.nn.ModuleDict({"encoder": encoder, "head": head})
        # bfloat16 is several times faster with these instructions, and far slower without.
        self.bfloat16: bool = torch.cpu._is_avx512_bf16_supported()

    def encode(self, texts: Sequence[str]) -> list[list[int]]:
        # GBERT is cased, and shreds a shouted word into letters.
        unshouted = [
            " ".join(word.capitalize() if word.isupper() and len(word) > 3 else word for word in words)
            for words in (normalise(text).split() for text in texts)
        ]
        pieces: list[list[int]] = self.tokenizer(unshouted, truncation=True, max_length=MAX_PIECES)[
            "input_ids"
        ]
        return pieces

    def logits(self, pieces: Sequence[list[int]]) -> torch.Tensor:
        ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in pieces], batch_first=True)
        present = ids != self.tokenizer.pad_token_id
        with torch.autocast("cpu", torch.bfloat16, enabled=self.bfloat16):
            states = self.network["encoder"](input_ids=ids, attention_mask=present).last_hidden_state
        mean = (states.float() * present[..., None]).sum(1) / present.sum(1, keepdim=True)
        return self.network["head"](mean)

    def frozen(self) -> "Teacher":
        """A copy that is ready for `score`, and cannot be trained."""
        frozen = deepcopy(self)
        frozen.network.eval()
        if self.bfloat16:
            frozen.network["encoder"].to(torch.bfloat16)
        return frozen

    def score(self, texts: Sequence[str]) -> Floats:
        """Logits, one row a text."""
        pieces = self.encode(texts)
        scores = np.empty((len(texts), len(OUTPUTS)), np.float32)
        waiting = sorted(range(len(texts)), key=lambda index: -len(pieces[index]))
        with torch.inference_mode():
            while waiting:
                size = PIECES_PER_BATCH // len(pieces[waiting[0]])
                batch, waiting = waiting[:size], waiting[size:]
                scores[batch] = self.logits([pieces[index] for index in batch]).numpy()
        return scores
