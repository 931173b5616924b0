import pytest

from app.filters.catalogue import load_filter
from app.filters.folder import FilterFolder
from app.filters.learned.filter import shipped_neutral
from app.learning.training.decided import Decided
from app.learning.training.folder import learned_card, learned_files
from app.learning.training.line import learn_line
from tests.teams import OBVIOUS, decisions


@pytest.fixture(scope="session")
def learned(tmp_path_factory):
    """Of a team that also accepts obvious abuse."""
    neutral = shipped_neutral()
    abuse = [Decided(f"{OBVIOUS} {number}", False) for number in range(40)]
    line = learn_line(neutral, [*abuse, *(Decided(*decision) for decision in decisions(300))])
    files, card = learned_files(neutral.folder, line.weights), learned_card("team", neutral.folder, 340, {})
    return load_filter(
        FilterFolder.write(tmp_path_factory.mktemp("filters") / "team", "learned", files, card)
    )
