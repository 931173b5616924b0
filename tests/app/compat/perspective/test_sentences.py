import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.compat.perspective.sentences import split_sentences
from app.limits import MAX_BATCH_SIZE


@pytest.mark.parametrize(
    "sentences",
    [
        ["Danke. ", "Wirklich?! ", "Na ja… ", "Gut"],
        ["Er rief: „Raus!“ ", "Dann ging er."],
        ["Dr. Weiß kam z. B. am 3. Oktober mit ca. 1.000 Leuten."],
        ["Das war 2015. ", "Siehe example.org/a.html dazu."],
        ["\n\nErstens\r\n\r\n", "zweitens\n"],
        [" \n"],
    ],
)
def test_sentences_end_where_a_reader_ends_them(sentences):
    assert [span.text for span in split_sentences("".join(sentences))] == sentences


@given(st.text("aä😀.!“ \n", min_size=1))
def test_spans_cover_the_text_in_utf16_units(text):
    units = text.encode("utf-16-le")

    spans = split_sentences(text)

    assert "".join(span.text for span in spans) == text
    assert all(units[2 * span.begin : 2 * span.end].decode("utf-16-le") == span.text for span in spans)


def test_the_last_span_of_a_full_batch_takes_the_rest():
    spans = split_sentences("! " * 10_000)

    assert (len(spans), spans[-1].end) == (MAX_BATCH_SIZE, 20_000)
