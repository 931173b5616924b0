import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.files.cells import keep_text, original_text


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-2+3", "@anna ja", "\tx", "\rx", " \n=A1", "＝A1", "'=A1"])
def test_what_a_spreadsheet_would_run_gets_an_apostrophe(cell):
    assert keep_text(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["", "a=b", "-3", "-0,5", "-1.5e-07", "'ne Frage", " Hallo"])
def test_other_cells_stay_as_they_are(cell):
    assert keep_text(cell) == original_text(cell) == cell


@given(st.text("'=+-@ \t\n1a"))
def test_reading_undoes_writing(cell):
    assert original_text(keep_text(cell)) == cell
