import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.filters.bilstm.encoder import SERVED_OUTPUTS
from app.filters.bilstm.passages import WINDOW
from app.filters.bilstm.rules import is_obvious, served_outputs

outputs = st.lists(st.floats(0, 1, width=32), min_size=len(SERVED_OUTPUTS), max_size=len(SERVED_OUTPUTS))


def serve(row, pieces):
    neutral = np.array([row], np.float32)
    return served_outputs(neutral, neutral, is_obvious(neutral), np.array([pieces]))


@pytest.mark.parametrize(("windows", "bar"), [(0.1, 0.5), (1, 0.5), (2, 0.7), (4, 0.8), (40, 0.89)])
def test_the_bar_rises_with_the_length(windows, bar):
    assert serve([bar, 0, 0, 0, 0, 0], int(windows * WINDOW)).max() == pytest.approx(0.5, abs=1e-5)


@given(row=outputs, pieces=st.integers(0, 20_000))
def test_length_never_raises_an_output_and_leaves_the_obvious_alone(row, pieces):
    short, long = serve(row, 1), serve(row, pieces)
    assert (long >= 0).all()
    assert (long <= short).all()
    assert is_obvious(long) == is_obvious(short)
    assert long[0, SERVED_OUTPUTS.index("threat")] == row[SERVED_OUTPUTS.index("threat")]
    assert (long[short > 0.9] == short[short > 0.9]).all()
