import io
import json
import os
import re
import zipfile

import openpyxl
import pytest

from app.files.decoding import MAX_LINE_LENGTH
from app.files.reader import open_table, read_table
from app.files.source import FileError, Format, Source

TEXTS = ["Schön, danke", 'Er sagt "nein"; na und?', "Zeile eins\nZeile zwei"]
CLEAN = 'id,text\n1,"Schön, danke"\n2,"Er sagt ""nein""; na und?"\n3,"Zeile eins\nZeile zwei"\n'
EXCEL_ROWS = '1;Schön, danke\r\n;\r\n2;"Er sagt ""nein""; na und?"\r\n\r\n3;"Zeile eins\nZeile zwei"\r\n;\r\n'
ONE_COLUMN = 'Schön, danke\r\n"Er sagt ""nein""; na und?"\r\n"Zeile eins\nZeile zwei"\r\n'
OBJECTS = [{"text": text} for text in TEXTS]
STRAY = 'id;autor;text\n1;anna;"Das ist gut\n2;ben;Nein, nie\n3;carl;5 Zoll"\n'
JSON_LINES = (
    '{"text": "Sch\\u00f6n, danke"}\n\n{"text": "Er sagt \\"nein\\"; na und?"}\r\n'
    '{"text": "Zeile eins\\nZeile zwei"}'
)


@pytest.fixture
def read(tmp_path):
    def read(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        with open_table(Source(path, **options)) as table:
            return [row.text for row in table], table

    return read


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


SAME_COMMENTS = {
    "clean": ("a.csv", CLEAN, {}),
    "german excel": ("a.csv", f"\ufeffExport, Januar;\r\n;\r\nID;Kommentar\r\n{EXCEL_ROWS}", {}),
    "title that names the column": ("a.CSV", f"Kommentar;\r\nID; TEXT \r\n{EXCEL_ROWS}", {}),
    "title as wide as the table": ("a.csv", f"Stand:;4.1.2027\r\n;\r\nID;TEXT\r\n{EXCEL_ROWS}", {}),
    "sep line": ("a.csv", f"sep=;\r\nID;TEXT\r\n{EXCEL_ROWS}", {}),
    "one column": ("a.csv", f"Kommentar\r\n{ONE_COLUMN}", {}),
    "one column with a title": ("a.csv", f"Export, Januar\r\nKommentar\r\n{ONE_COLUMN}", {}),
    "one column without a header": ("a.csv", ONE_COLUMN, {"header_row": 0, "column": "1"}),
    "spaces after commas": ("a.csv", re.sub(r"(?m)^(id|\d),", r"\1, ", CLEAN), {}),
    "tabs": ("a.tsv", re.sub(r"(?m)^(id|\d),", r"\1\t", CLEAN), {}),
    "unicode text": ("a.txt", re.sub(r"(?m)^(id|\d),", r"\1\t", CLEAN).encode("utf-16"), {}),
    "windows encoding": ("a.csv", CLEAN.encode("cp1252"), {}),
    "another encoding": ("a.csv", CLEAN.encode("cp850"), {"encoding": "cp850"}),
    "json array": ("a.json", json.dumps(OBJECTS), {}),
    "indented array without a suffix": ("a", f"\ufeff\n{json.dumps(OBJECTS, indent=2)}\n", {}),
    "other name": ("a.csv", f"Export;\r\nID;Wortlaut\r\n{EXCEL_ROWS}", {"column": "wortlaut"}),
    "by number": ("a.csv", f"Export;\r\nText;Text\r\n{EXCEL_ROWS}", {"column": "2"}),
    "no header": ("a.csv", EXCEL_ROWS, {"header_row": 0, "column": "2"}),
    "header row": ("a.csv", f"von;bis\r\nID;Text\r\n{EXCEL_ROWS}", {"header_row": 2}),
    "other delimiter": ("a.csv", re.sub(r"(?m)^(id|\d),", r"\1~", CLEAN), {"delimiter": "~"}),
    "json lines": ("a.jsonl", JSON_LINES, {}),
    "json lines without a suffix": ("a", f"\ufeff{JSON_LINES}", {}),
    "xlsx": (
        "a.xlsx",
        workbook(Info=[["Stand"]], Daten=[["Export"], [], ["ID", "Kommentar"], *enumerate(TEXTS)]),
        {},
    ),
    "chosen sheet": (
        "a.xlsx",
        workbook(Alt=[["text"], ["x"]], Neu=[["text"], *zip(TEXTS)]),
        {"sheet": "neu"},
    ),
}


@pytest.mark.parametrize("case", SAME_COMMENTS)
def test_gives_the_comments_of_a_clean_file(read, case):
    name, content, options = SAME_COMMENTS[case]
    assert read(name, content, **options)[0] == TEXTS


REFUSED = {
    "two text columns": ("a.csv", "Text;Kommentar\na;b\n", {}, "1 'Text', 2 'Kommentar'. Pass --column"),
    "no text column": ("a.csv", "Export\nNr;Wortlaut\n1;a\n", {}, "1 'Nr', 2 'Wortlaut'. Pass --column"),
    "a comment like a header": ("a.csv", "Nr,Wort\n1,a\n2,Text\n3,b\n", {}, "1 'Nr', 2 'Wort'"),
    "a table named txt": ("a.txt", "ja\tOTHER\nnein, nie\tOTHER\nna\tOTHER\n", {}, "--header-row 0"),
    "unknown column": ("a.csv", CLEAN, {"column": "txt"}, "--column 'txt' is none of its columns"),
    "mixed encodings": (
        "a.csv",
        CLEAN.encode() + "4,für\n".encode("cp1252") * 9,
        {},
        "not .* text throughout",
    ),
    "old mac": ("a.csv", "text\nfür Bürger\n".encode("mac_roman"), {}, "Pass --encoding"),
    "utf-16 without a mark": ("a.txt", "Hallo\nWelt".encode("utf-16-le"), {}, "--encoding utf-16"),
    "unknown encoding": ("a.csv", CLEAN, {"encoding": "ansi?"}, "is unknown"),
    "unquoted comma": ("a.csv", "id,text\n1,a\n2,b, c\n", {}, "line 3: this row has 3 cells"),
    "unclosed quote": ("a.csv", 'id,text\n1,a\n2,"b\n3,c\n', {}, "line 3: .* --no-quotes"),
    "stray quotes": ("a.tsv", 'id\ttext\n1\t"a\n2\tb\n3\tc"\n', {}, "line 2: .* join 3 rows .* --no-quotes"),
    "stray in semicolons": ("a.csv", STRAY, {}, "line 2: .* join 3 rows .* --no-quotes"),
    "stray in commas": ("a.csv", STRAY.replace(",", "").replace(";", ","), {}, "line 2: .* join 3 rows"),
    "stray in neighbours": ("a.csv", 'text;id\n"a, b;1\n\nc ;-)";2\n', {}, "line 2: .* join 3 rows"),
    "endless line": ("a.jsonl", " " * MAX_LINE_LENGTH, {}, "line 1: a line must have fewer"),
    "endless cell": ("a.csv", "text\n" + "a" * 200_000, {}, "line 2: .* longer than 131,072"),
    "empty": ("a.csv", "", {}, "it is empty"),
    "empty header row": ("a.csv", CLEAN, {"header_row": 99}, "--header-row names an empty line"),
    "long delimiter": ("a.csv", CLEAN, {"delimiter": ";;"}, "one character"),
    "broken json": ("a.jsonl", '{"text": "a"}\n{"text": \n', {}, "line 2: this line is no whole JSON"),
    "array of strings": ("a.json", '["a"]', {}, "item 1 is no whole JSON object"),
    "array cut short": ("a.json", '[{"text": "a"}', {}, "item 2 is no whole JSON object"),
    "two arrays": ("a.json", '[{"text": "a"}]\n[{"text": "b"}]', {}, "more follows its array"),
    "nested text": ("a.jsonl", '{"comment": {"text": "a"}}', {}, "line 1: 'comment' is no text"),
    "not a workbook": ("a.xlsx", CLEAN, {}, "cannot be read as xlsx"),
    "workbook named csv": ("a.csv", workbook(A=[["text"]]), {}, "--format xlsx"),
    "two sheets": ("a.xlsx", workbook(A=[["text"]], B=[["text"]]), {}, "--sheet .* 'A', 'B'"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_names_the_cause_and_the_option(read, case):
    name, content, options, message = REFUSED[case]
    with pytest.raises(FileError, match=message):
        read(name, content, **options)


def test_accounts_for_every_line(read):
    texts, table = read("a.csv", "Export;\n;\nID;Kommentar\n1;a\n;\n2; \n3\n")
    assert texts == ["a", "", ""]
    assert table.account().splitlines() == [
        "Read text from 'Kommentar'.",
        "Skipped as a title above the header: lines 1, 2.",
        "Skipped as empty: line 5.",
        "Without a text: lines 6, 7.",
    ]


def test_plain_lines_are_taken_as_written(read):
    lines = ['"Zitat" ohne Ende, "', "Kommentar", "a;b\tc", "eins\u2028zwei", "{lacht}"]
    texts, table = read("a.txt", "\r\n".join(lines))
    assert (texts, table.format) == (lines, Format.LINES)


@pytest.mark.parametrize(
    "lines",
    [["Danke, gut", "Nein, nie", "Ja, immer"], ["Ja", "Guter, Text", "Nein, nie"], ["Ja", "Guter,Text"]],
)
@pytest.mark.parametrize(
    ("name", "header", "options"),
    [("a.txt", [], {}), ("a.csv", ["Text"], {}), ("a.csv", [], {"header_row": 0, "column": "1"})],
)
def test_sentences_are_not_split_at_their_commas(read, lines, name, header, options):
    assert read(name, "\n".join(header + lines), **options)[0] == lines


def test_a_comment_that_reads_like_a_header_stays_a_comment(read):
    assert read("a.csv", "id,text\n1,a\n\n2,Kommentar\n3,b\n")[0] == ["a", "Kommentar", "b"]


def test_no_quotes_keeps_quotation_marks(read):
    content = '"Zitat" sagt er\tOTHER\n"offen\tOTHER\n'
    assert read("a.tsv", content, no_quotes=True, header_row=0, column="1")[0] == [
        '"Zitat" sagt er',
        '"offen',
    ]


def test_reads_a_sheet_past_its_stated_size_and_names_the_other_sheets(read):
    saved = io.BytesIO()
    original = zipfile.ZipFile(io.BytesIO(workbook(A=[["text"], ["a_x000D_\nb"], [42, "Notiz"]], B=[["x"]])))
    with zipfile.ZipFile(saved, "w") as changed:
        for name in original.namelist():
            changed.writestr(name, original.read(name).replace(b'ref="A1:B3"', b'ref="A1:A1"'))
    texts, table = read("a.xlsx", saved.getvalue())
    assert texts == ["a\r\nb", "42"]
    assert table.columns == ["text", "column_2"]
    assert "Not read: the sheet 'B'." in table.account()


def test_reads_only_a_little_ahead():
    stream = io.BytesIO(b"id,text\n" + b"1,Hallo\n" * 100_000)
    with read_table(stream, Source()) as table:
        assert next(iter(table)).text == "Hallo"
        assert stream.tell() < 20_000


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
@pytest.mark.parametrize("above", [0, 2**16 - 6, 200_000])
def test_the_encoding_is_found_however_far_down_the_first_umlaut_is(read, encoding, above):
    lines = ["a" * (above // 2), "a" * (above - above // 2), "„Spaß“ für 5 €"]
    texts, table = read("a.txt", "\n".join(lines).encode(encoding))
    assert texts[-1] == lines[-1]
    assert ("Windows-1252" in table.account()) == (encoding == "cp1252")


@pytest.mark.parametrize("delimiter", ",;")
@pytest.mark.parametrize(
    "text",
    ["Hallo,\nja, genau;\n", "Teuer:\n3,50 Euro", "Na ;-)\ngut ;)", "A\n&amp;B", "A,\nB", "Hallo\nja,genau"],
)
def test_a_quoted_comment_of_several_lines_is_not_taken_for_rows(read, delimiter, text):
    assert read("a.csv", f'id{delimiter}text\n1{delimiter}"{text}"\n')[0] == [text]
    assert read("a.csv", f'text{delimiter}id\n"{text}"{delimiter}1\n')[0] == [text]


@pytest.mark.parametrize("indent", [None, 1])
def test_an_array_is_read_across_the_pieces_that_it_comes_in(read, monkeypatch, indent):
    monkeypatch.setattr("app.files.decoding.MAX_LINE_LENGTH", 1_000)
    objects = [{"text": "}, {" * (number % 7) + "x", "id": 2**70 + number} for number in range(2_000)]
    objects[1_000]["text"] = "ä" * 50_000
    assert read("a.json", json.dumps(objects, indent=indent))[0] == [cells["text"] for cells in objects]


def test_a_field_that_appears_late_is_a_column_or_in_a_pipe_an_error(read):
    content = '{"text": "a"}\n' * 1_500 + '{"text": "b", "Autor": "kim"}\n'
    assert read("a.jsonl", content)[1].columns == ["text", "Autor"]

    reading, writing = os.pipe()
    with os.fdopen(writing, "w") as pipe:
        pipe.write(content)
    with os.fdopen(reading, "rb") as pipe, read_table(pipe, Source()) as table:
        assert table.find_column("the author", "--field", None, ["autor"]) is None
        with pytest.raises(FileError, match="line 1501: the first rows have no 'Autor'"):
            list(table)
