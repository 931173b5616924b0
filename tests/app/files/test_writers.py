import csv
import io
import json
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.files import workbook
from app.files.reader import open_table
from app.files.source import FileError, Format, Source
from app.files.table import Table
from app.files.writers import open_writer


def write(path, *records):
    table = Table(Source(), Format.JSONL, list(records[0]), enumerate(records, 1))
    with open_writer(table, ["score"], path, None) as write_rows:
        write_rows((row, [0.25]) for row in table)
    return path


@pytest.mark.parametrize("suffix", ["csv", "tsv", "jsonl", "xlsx"])
@settings(max_examples=25)
@given(texts=st.lists(st.text("aä😀 ,;\t\"'=@\r\n\x01\x00", min_size=1).filter(str.strip), min_size=1))
def test_what_is_written_reads_back(tmp_path_factory, suffix, texts):
    path = write(tmp_path_factory.getbasetemp() / f"again.{suffix}", *({"text": text} for text in texts))
    with open_table(Source(path, delimiter="tab" if suffix == "tsv" else None)) as table:
        assert [row.text for row in table] == texts


def test_no_cell_of_a_csv_file_is_a_formula(tmp_path):
    path = write(tmp_path / "a.csv", {"text": "=1+1", "@name": "-cmd", "votes": -3, "meta": {"a": None}})
    assert list(csv.reader(io.StringIO(path.read_text()))) == [
        ["text", "'@name", "votes", "meta", "score"],
        ["'=1+1", "'-cmd", "-3", '{"a": null}', "0.25"],
    ]


def test_a_sheet_keeps_formulas_and_long_ids_as_text(tmp_path):
    noon = datetime.fromisoformat("2027-01-04T12:00")
    path = write(
        tmp_path / "a.xlsx", {"text": "=1+1", "id": 1234567890123456789, "error": "#N/A", "at": noon}
    )
    assert [(cell.value, cell.data_type) for cell in openpyxl.load_workbook(path).active[2]] == [
        ("=1+1", "s"),
        ("1234567890123456789", "s"),
        ("#N/A", "s"),
        (noon, "d"),
        (0.25, "n"),
    ]


def test_json_lines_keep_each_record_as_it_is(tmp_path):
    records = [{"text": "=halb \ud83d", "id": 2**70, "score": 7}, {"text": "b", "later": [1]}]
    lines = write(tmp_path / "a.jsonl", *records).read_text(encoding="utf-8").splitlines()
    assert list(map(json.loads, lines)) == [record | {"score_2": 0.25} for record in records]


@pytest.mark.parametrize(
    ("name", "last", "message"),
    [
        ("a.csv", {"text": "b", "later": 1}, "line 2: the first rows have no 'later'"),
        ("a.jsonl", {"text": "b", "score": 1}, "line 2: it is scored already"),
        ("a.xlsx", {"text": "b" * 40_000}, "Row 3 has a cell of more than 32,767"),
    ],
)
def test_what_would_be_lost_is_refused_and_an_older_file_stays(tmp_path, name, last, message):
    (tmp_path / name).write_text("older")
    with pytest.raises(FileError, match=message):
        write(tmp_path / name, {"text": "a"}, last)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["older"]


def test_more_rows_than_a_sheet_holds_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MAX_ROWS", 2)
    with pytest.raises(FileError, match="only 2 rows"):
        write(tmp_path / "a.xlsx", {"text": "a"}, {"text": "b"})
