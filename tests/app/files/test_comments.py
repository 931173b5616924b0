import pytest

from app.files.comments import Comment, read_comments
from app.files.source import DecisionColumn, FileError, Source


@pytest.fixture
def source(tmp_path):
    def write(content, name="a.csv"):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return Source(tmp_path / name)

    return write


def accepted(source, by_default=False, **options):
    comments = read_comments(source, DecisionColumn(**options), accepted_by_default=by_default)
    return [comment.accepted for comment in comments]


def test_finds_decisions_and_groups_and_tells_of_rows_without_text(source, capsys):
    file = source(
        "Text;Gruppe;Status\na;Sport;Freigegeben\nb; ;GELÖSCHT \n;Sport;approved\nc;Sport;pending\n"
    )
    assert read_comments(file, DecisionColumn()) == [
        Comment("a", True, "Sport"),
        Comment("b", False, ""),
        Comment("c", None, "Sport"),
    ]
    assert "Without a text: line 4." in capsys.readouterr().err


def test_a_decision_counts_before_a_status(source):
    assert accepted(source("text,status,decision\na,published,reject\n")) == [False]


def test_a_number_means_nothing_until_the_user_says_so(source):
    file = source("text,label\na,1\nb,-1\nc,\n")
    with pytest.raises(FileError, match=r"line 2: .* '1' in the column 'label' .* --accept"):
        accepted(file)
    assert accepted(file, accept=["1"], reject=["-1"]) == [True, False, None]
    assert accepted(file, decision_column="none") == [None, None, None]


def test_reads_json_booleans(source):
    file = source('{"text": "a", "hidden": true}\n{"text": "b", "hidden": false}\n', "a.jsonl")
    assert accepted(file, decision_column="hidden", accept=["false"], reject=["TRUE"]) == [False, True]


def test_only_a_file_without_decisions_is_accepted_by_default(source):
    assert accepted(source("text\na\n"), by_default=True) == [True]
    assert accepted(source("text,status\na,\nb,rejected\n"), by_default=True) == [None, False]


def test_values_without_their_column_are_refused(source):
    with pytest.raises(FileError, match="--decision-column"):
        accepted(source("text,urteil\na,1\n"), reject=["1"])
