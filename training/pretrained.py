"""GBERT's word pieces and their embeddings, read without PyTorch."""

from pathlib import Path

from huggingface_hub import hf_hub_download
from safetensors import safe_open

from app.filters.protocol import Floats
from training.labels import PRETRAINED


def load_embeddings() -> tuple[list[str], Floats]:
    """The pieces in the order of their ids, and one row for each."""
    pieces = Path(hf_hub_download(PRETRAINED, "vocab.txt")).read_text("utf-8").removesuffix("\n").split("\n")
    with safe_open(hf_hub_download(PRETRAINED, "model.safetensors"), "numpy") as weights:
        return pieces, weights.get_tensor("bert.embeddings.word_embeddings.weight")
