import types

import pytest

from app.files.replacing import replacing
from training.workspace import Workspace, fingerprint


def refuse():
    raise KeyboardInterrupt


def test_a_stored_stage_is_skipped_by_a_later_run(tmp_path):
    Workspace(tmp_path).stage("topics", lambda: [1, 2], "input")
    assert Workspace(tmp_path).stage("topics", pytest.fail, "input") == [1, 2]


@pytest.mark.parametrize(
    ("name", "inputs"), [("topics", ["other"]), ("topics", ["in", "put"]), ("pools", ["input"])]
)
def test_another_name_or_input_runs_again(tmp_path, name, inputs):
    workspace = Workspace(tmp_path)
    workspace.stage("topics", lambda: "old", "input")
    assert workspace.stage(name, lambda: "new", *inputs) == "new"


def test_an_interrupted_stage_stores_nothing(tmp_path):
    workspace = Workspace(tmp_path)
    with pytest.raises(KeyboardInterrupt):
        workspace.stage("topics", refuse)
    assert not list(tmp_path.iterdir())
    assert workspace.stage("topics", lambda: "whole") == "whole"


def test_a_module_counts_by_its_source(tmp_path):
    def module(name, source):
        made = types.ModuleType("recipe")
        made.__file__ = str(tmp_path / name)
        (tmp_path / name).write_text(source)
        return made

    original = fingerprint(module("a.py", "EPOCHS = 1\n"))
    assert fingerprint(module("moved.py", "EPOCHS = 1\n")) == original
    assert fingerprint(module("changed.py", "EPOCHS = 2\n")) != original


def test_a_file_is_replaced_whole_or_not_at_all(tmp_path):
    path = tmp_path / "result"

    def write(text, then):
        with replacing(path) as draft:
            draft.write_text(text)
            then()

    write("whole", lambda: None)
    with pytest.raises(KeyboardInterrupt):
        write("ha", refuse)
    assert path.read_text() == "whole"
    assert list(tmp_path.iterdir()) == [path]
