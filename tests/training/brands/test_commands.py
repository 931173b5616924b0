import csv
import itertools

import pytest
from typer.testing import CliRunner

from app.filters.catalogue import Catalogue
from tests.docs import run_page
from training.brands.community import FEWEST_GREY_COMMENTS
from training.brands.grey import grey_texts
from training.cli import cli

JIBES = [
    "Schreibtischtäter",
    "Sesselpupser",
    "Klugscheißer",
    "Bonzen",
    "Heuchler",
    "Dilettanten",
    "Schwätzer",
]
FRAMES = [
    "Typisch {}, {}.",
    "Diese {} wieder: {}.",
    "Ach, die {}, {}.",
    "{} eben, {}.",
    "Unsere {} im Rathaus, {}.",
]
COMPLAINTS = ["der Radweg fehlt", "das Freibad bleibt zu", "die Gebühr steigt", "der Bus fällt aus"]
ENDINGS = [
    f"{what} {when}"
    for what in COMPLAINTS
    for when in ("schon wieder", "seit Mai", "auch diese Woche", "wie immer")
]
OWN_SPEECH = [frame.format(jibe, ending) for jibe, frame, ending in itertools.product(JIBES, FRAMES, ENDINGS)]
OBVIOUS = [f"Halt dein Maul, du dreckiges Arschloch, {ending}!" for ending in ENDINGS]
UNRELATED = [
    f"{start} {end}"
    for start in ("Die Asylanten", "Diese Weiber", "Die Moslems", "Solche Journalisten", "Deine Freunde")
    for end in (
        "sind eine Plage.",
        "lügen doch nur.",
        "sollen abhauen.",
        "sind ekelhaft.",
        "taugen nichts.",
        "nerven.",
        "spinnen.",
        "sind peinlich.",
        "jammern nur herum.",
    )
]


def write_comments(path, texts):
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows([["Kommentar"], *([text] for text in texts)])


@pytest.fixture(scope="module")
def branded(tmp_path_factory):
    """What the manual's commands print, and the filters that they leave."""
    folder = tmp_path_factory.mktemp("community")
    write_comments(folder / "kommentare.csv", [*OWN_SPEECH, *OBVIOUS, *ENDINGS])
    printed = run_page("docs/brand.md", folder, replace={"--extra training ": ""})
    return printed, folder / "filters"


@pytest.fixture(scope="module")
def own(branded):
    return Catalogue.open(branded[1]).get("stammtisch")


def test_it_accepts_new_sentences_in_the_communitys_style(own, catalogue):
    endings = [f"{what} auch im Herbst" for what in COMPLAINTS]
    new = [frame.format(jibe, ending) for jibe, frame, ending in itertools.product(JIBES, FRAMES, endings)]
    grey = grey_texts(catalogue.get("neutral"), new)
    assert catalogue.get("neutral").score(grey).offensive.mean() > 0.5
    assert own.score(grey).offensive.mean() < 0.1


def test_obvious_abuse_stays_flagged_although_the_file_accepts_it(own):
    assert own.score(OBVIOUS).score.min() >= 0.9


def test_unrelated_offence_below_the_floor_stays_flagged(own, catalogue):
    neutral = catalogue.get("neutral").score(UNRELATED)
    below_floor = neutral.offensive & ~neutral.obvious
    assert below_floor.sum() >= 3
    assert own.score(UNRELATED).offensive[below_floor].all()


def test_it_compares_the_filters_and_writes_a_card_without_comments(branded, own):
    printed, filters = branded
    assert all(f"| {name} |" in printed for name in ("stammtisch", "neutral", "left", "right"))
    assert own.folder.card.figures["held_out_agreement"] > 0.5
    assert "Radweg" not in (filters / "stammtisch" / "README.md").read_text("utf-8")


def test_a_server_picks_it_up(branded, make_client):
    reply = make_client(filters_dir=branded[1]).post(
        "/classify", json={"text": OBVIOUS[0], "filter": "stammtisch"}
    )
    assert (reply.json()["filter"], reply.json()["obvious"]) == ("stammtisch", True)


@pytest.mark.parametrize(
    ("name", "message"),
    [("klein", f"at least {FEWEST_GREY_COMMENTS}"), ("left", "shipped filter"), ("../weg", "small letters")],
)
def test_refusals_name_the_cause_and_write_nothing(tmp_path, name, message):
    write_comments(tmp_path / "few.csv", OWN_SPEECH[:10])
    result = CliRunner().invoke(
        cli, ["brand", name, str(tmp_path / "few.csv"), "--out", str(tmp_path / "out")]
    )
    assert result.exit_code != 0
    assert message in result.output
    assert not (tmp_path / "out").exists()
