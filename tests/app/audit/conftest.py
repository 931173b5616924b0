import random

import pytest

from app.filters.catalogue import load_filter
from tests.tiny_filters import write_tiny_filter

_FILLER = "Stadt Garten Schule Wetter Bahn Miete Fahrrad Bericht Rathaus Winter Straße Verein Brücke Markt"


@pytest.fixture
def make_filter(tmp_path):
    return lambda name, **weights: load_filter(write_tiny_filter(tmp_path / name, **weights))


@pytest.fixture
def make_texts():
    """Texts of five harmless words, each with one more of `words` somewhere in it."""
    rng = random.Random(0)

    def make(count, *words):
        drawn = (
            [*rng.sample(_FILLER.split(), 5), *rng.sample(words, min(len(words), 1))] for _ in range(count)
        )
        return [" ".join(rng.sample(text, len(text))) for text in drawn]

    return make
