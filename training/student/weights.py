"""A served filter's weights as plain arrays, between Keras and ONNX."""

from dataclasses import dataclass

from app.filters.protocol import Floats
from training.export.graph import round_to_half

# A brand pulls a score that it accepts down to this logit (a score of 0.2), and leaves lower ones alone.
ACCEPTED_LOGIT = -1.4


@dataclass(frozen=True)
class Weights:
    """Each list is its Keras layer's `get_weights()`."""

    embeddings: Floats
    lstm: list[Floats]
    hidden: list[Floats]
    output: list[Floats]
    brand: list[Floats] | None = None
    """Kernel and bias of the head's layer for each piece, then those of its output."""

    def as_stored(self) -> "Weights":
        """The values that a folder keeps."""

        def rounded(layer: list[Floats]) -> list[Floats]:
            return [round_to_half(weights) for weights in layer]

        lstm, hidden, output = map(rounded, (self.lstm, self.hidden, self.output))
        return Weights(
            round_to_half(self.embeddings), lstm, hidden, output, self.brand and rounded(self.brand)
        )
