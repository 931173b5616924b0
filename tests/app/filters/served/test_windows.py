import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from app.filters.served.windows import STRIDE, WINDOW, cut_windows


@given(st.lists(st.integers(0, 5 * WINDOW), min_size=1, max_size=6))
def test_windows_cover_each_text_with_overlap_and_stay_inside_it(lengths):
    windows = cut_windows(np.array(lengths))
    per_text = np.split(np.column_stack(windows[:2]), windows.first_of_text[1:])
    for length, end, spans in zip(lengths, np.cumsum(lengths), per_text, strict=True):
        starts, sizes = spans.T
        assert set(sizes) == {min(length, WINDOW)}
        assert (starts[0], starts[-1] + sizes[-1]) == (end - length, end)
        assert all(0 < step <= STRIDE for step in np.diff(starts))
