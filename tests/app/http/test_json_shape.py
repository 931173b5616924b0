import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.errors import TooLarge
from app.http.json_shape import JsonShape
from app.limits import MAX_JSON_DEPTH, MAX_JSON_VALUES


def feed(document, chunk_size):
    shape = JsonShape()
    for start in range(0, len(document), chunk_size):
        shape.feed(document[start : start + chunk_size].encode())


@given(strings=st.lists(st.text('[]{}"\\,ä'), max_size=5), chunk_size=st.integers(1, 50))
def test_depth_is_measured_outside_strings_wherever_chunks_end(strings, chunk_size):
    def nested(depth):
        return json.dumps([strings, json.loads("[" * (depth - 1) + "]" * (depth - 1))])

    feed(nested(MAX_JSON_DEPTH), chunk_size)
    with pytest.raises(TooLarge, match="levels deep"):
        feed(nested(MAX_JSON_DEPTH + 1), chunk_size)


@pytest.mark.parametrize("value", [0, "", [], {}])
def test_too_many_values_are_refused(value):
    with pytest.raises(TooLarge, match="values"):
        feed(json.dumps([value] * (MAX_JSON_VALUES + 1)), 4096)


def test_commas_in_a_text_are_no_values():
    feed(json.dumps({"texts": ["," * 1000] * 1000}), 4096)
