import shutil
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from tests.training.parliament import ONLY_IN_TEST_FILE, invent_parliament
from training.cli import cli
from training.grading.schemes import SCHEMES


@pytest.fixture
def grades(tmp_path, monkeypatch):
    two_clauses = [f"Das sagt nur ein Trottel, und zwar am {day}. Tag\tOFFENSE\tINSULT" for day in range(5)]
    corpora = invent_parliament(tmp_path, monkeypatch, two_clauses)
    for name, scheme in SCHEMES.items():
        copy = shutil.copy(scheme.path, tmp_path / scheme.path.name)
        monkeypatch.setitem(SCHEMES, name, replace(scheme, path=copy))
    options = [f"--corpora={corpora.folder}", f"--workspace={corpora.workspace.root}"]
    options += [f"--exclude={name}" for name in corpora.excluded]

    def run(verb, rubric, answers=None, corpus=("germeval2018",)):
        (tmp_path / "answers.txt").write_text(answers or "")
        last = [str(tmp_path / "answers.txt")] if answers else []
        return CliRunner().invoke(cli, [*options, "grades", verb, rubric, *corpus, *last])

    return run


@pytest.mark.parametrize(("rubric", "answer"), [("offence", "9ht"), ("offence", "0"), ("voice", "LLP")])
def test_an_answer_is_stored_shown_beside_its_text_and_not_asked_for_again(grades, rubric, answer):
    before = SCHEMES[rubric].read()
    asked = grades("ask", rubric).stdout
    assert asked.startswith(SCHEMES[rubric].rubric)
    assert "@privatperson" not in asked
    assert (ONLY_IN_TEST_FILE in asked) == (rubric == "voice")
    number, text = asked.splitlines()[-1].split(" ", 1)

    assert grades("read", rubric, f"{number} {answer}\r\n\r\n").exit_code == 0

    assert grades("show", rubric).stdout == f"{answer}\t{text}\n"
    assert f"\n{number} " not in grades("ask", rubric).stdout
    assert SCHEMES[rubric].read().items() > before.items()


def test_clauses_are_labelled_like_texts_and_none_comes_from_a_test_file(grades):
    corpus = ("germeval2018", "--clauses")
    whole, cut = (grades("ask", "voice", corpus=chosen).stdout for chosen in (corpus[:1], corpus))
    assert ONLY_IN_TEST_FILE not in cut
    number, clause = cut.splitlines()[-1].split(" ", 1)
    assert clause.startswith(("Das sagt nur", "und zwar am"))
    assert "Trottel , und zwar" in whole
    assert "Trottel , und zwar" not in cut

    assert grades("read", "voice", f"{number} RRG", corpus).exit_code == 0

    assert grades("show", "voice", corpus=corpus).stdout == f"RRG\t{clause}\n"


@pytest.mark.parametrize(
    ("answers", "message"), [("0 3\n1 L", "Line 2"), ("0 3\n9999 3", "no text number 9999")]
)
def test_a_bad_answer_stores_nothing(grades, answers, message):
    refused = grades("read", "offence", answers)
    assert refused.exit_code == 1
    assert message in refused.output
    assert grades("show", "offence").stdout == ""
