import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.files.cells import keep_text, original_text


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-2+3", "@anna ja", "\tx", "\rx", " \n=A1", "＝A1", "'=A1"])
def test_what_a_spreadsheet_would_run_gets_an_apostrophe(cell):
    assert keep_text(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["", "a=b", "-3", "-0,5", "-1.5e-07", "'ne Frage", " Hallo", "Gut;-) (ja)"])
def test_other_cells_stay_as_they_are(cell):
    assert keep_text(cell) == original_text(cell) == cell


@pytest.mark.parametrize("cell", ["a;=SUM(A1);", "a,+SUM(A1),", "a\n@SUM(A1)\n", "a;-cmd|x!A1;"])
@pytest.mark.parametrize(("written", "read"), [",;", ";,"])
def test_a_spreadsheet_that_splits_at_another_delimiter_finds_no_formula(cell, written, read):
    file = io.StringIO(newline="")
    csv.writer(file, delimiter=written).writerow(["1", keep_text(cell), "2"])
    file.seek(0)

    assert not [piece for row in csv.reader(file, delimiter=read) for piece in row if piece[0] in "=+-@"]
    assert original_text(keep_text(cell)) == cell


@given(st.text("'\"=+-@ \t\n1a;(|"))
def test_reading_undoes_writing(cell):
    assert original_text(keep_text(cell)) == cell
