import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from app.filters.bilstm.passages import MOST_SENTENCES, STRIDE, WINDOW, cut_long_sentences, find_passages


@given(st.lists(st.integers(0, 5 * WINDOW), min_size=1, max_size=6))
def test_parts_cover_each_sentence_with_overlap_and_stay_inside_it(lengths):
    parts, sentence = cut_long_sentences(np.array(lengths))
    for index, (length, end) in enumerate(zip(lengths, np.cumsum(lengths), strict=True)):
        starts, sizes = parts.starts[sentence == index], parts.lengths[sentence == index]
        assert set(sizes) == {min(length, WINDOW)}
        assert (starts[0], starts[-1] + sizes[-1]) == (end - length, end)
        assert all(0 < step <= STRIDE for step in np.diff(starts))


@given(
    st.lists(st.tuples(st.integers(0, 12) | st.integers(0, WINDOW), st.booleans()), min_size=1, max_size=14)
)
def test_passages_are_all_runs_that_fit_and_windows_are_the_longest(sentences):
    lengths, opens = map(np.array, zip(*sentences, strict=True))
    fitting = [
        (start, end)
        for start in range(len(lengths))
        for end in range(start + 1, min(len(lengths), start + MOST_SENTENCES) + 1)
        if lengths[start:end].sum() <= WINDOW and not opens[start + 1 : end].any()
    ]
    (starts, sizes), windows = find_passages(lengths, opens)
    assert list(zip(starts, starts + sizes, strict=True)) == fitting
    assert windows.tolist() == [
        sum(first <= start and end <= last for first, last in fitting) == 1 for start, end in fitting
    ]
