from functools import partial

import openpyxl
import pytest

from app.files.comments import Comment, read_comments
from app.files.source import DecisionColumn, Source
from tests.command_line import run_grauzone
from tests.docs import run_page
from tests.servers import ADMIN_KEY, default_settings
from tests.tiny_filters import HARMLESS, INSULT


@pytest.fixture
def grauzone(tmp_path, tiny_filters):
    return partial(run_grauzone, filters_dir=tiny_filters, **default_settings(tmp_path))


@pytest.fixture
def admin(make_client, tiny_filters):
    client = make_client(filters_dir=tiny_filters)
    client.headers["Authorization"] = f"Bearer {ADMIN_KEY}"
    return client


def pending(admin, *fields):
    return [tuple(comment[field] for field in fields) for comment in admin.get("/queue").json()["comments"]]


def test_the_how_to_runs(tmp_path, tiny_filters, admin):
    database = default_settings(tmp_path)["database_url"]
    variables = {"GRAUZONE_DATABASE_URL": database, "GRAUZONE_FILTERS_DIR": str(tiny_filters)}
    printed = run_page("docs/files.md", tmp_path, env=variables)
    assert f'k2,bernd,04.01.2027 09:40,"{INSULT}",0.8908,true' in printed
    assert '"offensive_left": true' in printed
    assert "+0.722  Idiot" in printed
    assert openpyxl.load_workbook(tmp_path / "bewertet.xlsx").active["E3"].value == 0.8908
    assert pending(admin, "id", "author", "created_at", "text") == [
        ("k2", "bernd", "2027-01-04T08:40:00Z", INSULT),
        ("k1", "anna", "2027-01-04T08:15:00Z", HARMLESS),
    ]


def test_without_ids_equal_rows_all_arrive_and_only_once(grauzone, admin):
    for lines in ([INSULT, HARMLESS, INSULT], [HARMLESS, INSULT, INSULT]):
        assert "Imported 3 comments" in grauzone("import", input="\n".join(lines)).stdout
    assert pending(admin, "text") == [(INSULT,), (INSULT,), (HARMLESS,)]


def test_an_id_that_excel_has_rounded_is_refused(grauzone, admin):
    rows = ["ID;parent_id;Kommentar", "1,23457E+11;;eins", "2;1.2E+15;zwei", "1e5f;123456789012;drei"]
    result = grauzone("import", input="\n".join(rows), exit_code=1)
    assert "line 2: a spreadsheet has rounded the id to 1,23457E+11" in result.stderr
    assert "line 3: a spreadsheet has rounded the parent_id" in result.stderr
    assert pending(admin, "id") == [("1e5f",)]


def test_bad_rows_are_named_and_the_others_imported(grauzone, admin):
    rows = [
        "id,text,date",
        "1,gut,",
        f"2,{'a' * 20_001},",
        "3,wann,01/02/2027",
        ",wer,",
        "1,anders,",
        "1,gut,",
    ]
    result = grauzone("import", input="\n".join(rows))
    assert result.exit_code == 1
    for message in (
        "line 3: text:",
        "line 4: '01/02/2027' could have its day or its month first; pass --date-order",
        "line 5: id:",
        "line 6: an earlier row has the id '1'",
        "same id and text again: line 7",
        "not imported: lines 3, 4, 5, 6.",
    ):
        assert message in result.stderr
    assert pending(admin, "id", "text") == [("1", "gut")]
    grauzone("import", "--date-order=dmy", input="\n".join(rows))
    assert ("3", "2027-02-01T00:00:00Z") in pending(admin, "id", "created_at")


def test_columns_can_be_chosen_or_ignored(grauzone, admin):
    file = "Nr,user,autor,text,date\n7,a,b,gut,neulich\n"
    assert "Pass --field author=NAME" in grauzone("import", input=file).stderr
    assert "FIELD is one of id," in grauzone("import", "--field", "name=a", input=file).stderr
    grauzone("import", "--field=id=Nr", "--field=author=autor", "--field=created_at=none", input=file)
    assert pending(admin, "id", "author") == [("7", "b")]


@pytest.mark.parametrize(("format", "name"), [("jsonl", "a.jsonl"), ("csv", "a.csv"), ("excel", "a.csv")])
def test_the_queues_export_reads_back_as_decisions(grauzone, admin, tmp_path, format, name):
    grauzone("import", input=f"id;text\n1;@anna {HARMLESS}\n2;{INSULT}\n")
    for id, revision in pending(admin, "id", "revision"):
        decision = {"action": "approve" if id == "1" else "reject", "revision": revision}
        admin.post(f"/queue/comments/{id}/decision", json=decision).raise_for_status()
    grauzone("export", "--format", format, "-o", tmp_path / name)
    assert set(read_comments(Source(tmp_path / name), DecisionColumn())) == {
        Comment(f"@anna {HARMLESS}", accepted=True),
        Comment(INSULT, accepted=False),
    }
