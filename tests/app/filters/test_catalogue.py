import shutil

import pytest

from app.filters.catalogue import Catalogue
from app.filters.folder import DamagedFilterError, FilterFolder
from tests.tiny_filters import write_tiny_filter


def test_own_filters_join_the_shipped_ones_or_take_their_place(catalogue, tmp_path):
    write_tiny_filter(tmp_path / "forum")
    own_left = write_tiny_filter(tmp_path / "left")
    for stray in ("lost+found", "..data", "__pycache__"):
        (tmp_path / stray).mkdir()
    (tmp_path / "README").touch()

    opened = Catalogue.open(tmp_path)

    assert set(opened.names) == {*catalogue.names, "forum"}
    assert opened.get("left").folder.version == own_left.version
    assert opened.folder("neutral").version == catalogue.folder("neutral").version


@pytest.mark.parametrize("file", ["model.onnx", "vocabulary.json", "filter.json", "card.json"])
@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_bytes(b"{")])
def test_a_damaged_folder_is_refused_with_the_name_of_the_file(tiny_filters, tmp_path, file, damage):
    damage(shutil.copytree(tiny_filters / "left", tmp_path / "forum") / file)

    with pytest.raises(DamagedFilterError, match=f"forum.{file}"):
        Catalogue.open(tmp_path)


def test_a_model_that_matches_its_manifest_but_cannot_be_loaded_is_damaged_too(catalogue, tmp_path):
    FilterFolder.write(tmp_path / "forum", "paper", {"model.onnx": b"{"}, catalogue.folder("left").card)

    with pytest.raises(DamagedFilterError, match="forum"):
        Catalogue.open(tmp_path).get("forum")
