"""A served filter's weights as plain arrays, between Keras and ONNX."""

from dataclasses import dataclass

from app.filters.protocol import Floats
from training.export.graph import round_to_half


@dataclass(frozen=True)
class Weights:
    """Each list is its Keras layer's `get_weights()`."""

    embeddings: Floats
    lstm: list[Floats]
    sentence: list[Floats]
    hidden: list[Floats]
    output: list[Floats]

    @property
    def layers(self) -> tuple[list[Floats], ...]:
        return self.lstm, self.sentence, self.hidden, self.output

    def as_stored(self) -> "Weights":
        """The values that a folder keeps."""
        layers = ([round_to_half(weights) for weights in layer] for layer in self.layers)
        return Weights(round_to_half(self.embeddings), *layers)
