"""The transformer to beat: GBERT-base in ONNX Runtime, int8, in length-sorted batches."""

import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from tokenizers.implementations import BertWordPieceTokenizer

from app.files.replacing import replacing
from app.filters.folder import open_session
from training.labels import PRETRAINED
from training.workspace import Workspace

# Short windows are the cheapest way for it to read all of a long text, as Grauzone does.
_WINDOW = 128
_PIECES_PER_BATCH = 1024


class Gbert:
    """Its weights are not fine-tuned, which changes nothing in its speed."""

    def __init__(self, workspace: Workspace) -> None:
        path = workspace.path("gbert-int8", PRETRAINED)
        if not path.exists():
            _export(path)
        self._session = open_session(path.read_bytes())
        vocabulary = hf_hub_download(PRETRAINED, "vocab.txt")
        self._tokenizer = BertWordPieceTokenizer(vocabulary, lowercase=False, strip_accents=False)

    def rate(self, texts: Sequence[str]) -> float:
        """Texts in a second of processor time."""
        started = time.process_time()
        pieces = [self._tokenizer.encode(text).ids for text in texts]
        windows = [ids[start : start + _WINDOW] for ids in pieces for start in range(0, len(ids), _WINDOW)]
        windows.sort(key=len, reverse=True)
        while windows:
            longest = len(windows[0])
            # Padding stays under an eighth, so that a text costs no more in a small sample.
            batch = [ids for ids in windows[: _PIECES_PER_BATCH // longest] if 8 * len(ids) >= 7 * longest]
            del windows[: len(batch)]
            padded = np.array([ids + [0] * (longest - len(ids)) for ids in batch])
            self._session.run(None, {"ids": padded})
        return len(texts) / (time.process_time() - started)


def _export(path: Path) -> None:
    """Needs the extra `teacher`."""
    import torch
    from onnxruntime.quantization import quantize_dynamic
    from onnxruntime.transformers.optimizer import optimize_model
    from transformers import BertModel

    class Pooled(torch.nn.Module):  # type: ignore[misc]
        def __init__(self) -> None:
            super().__init__()
            self.encoder = BertModel.from_pretrained(
                PRETRAINED, add_pooling_layer=False, attn_implementation="eager"
            )

        def forward(self, ids: torch.Tensor) -> torch.Tensor:
            return self.encoder(input_ids=ids, attention_mask=ids != 0).last_hidden_state[:, 0]

    with replacing(path) as draft:
        floats = str(draft.with_name("float32.onnx"))
        sample = (torch.tensor([[102, 5, 103], [102, 103, 0]]),)
        axes = {"ids": {0: "batch", 1: "time"}}
        torch.onnx.export(
            Pooled().eval(), sample, floats, input_names=["ids"], dynamic_axes=axes, dynamo=False
        )
        optimize_model(floats, "bert", num_heads=12, hidden_size=768, opt_level=0).save_model_to_file(floats)
        quantize_dynamic(floats, draft, extra_options={"DefaultTensorType": 1})
