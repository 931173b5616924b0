import pytest

from app.audit.counterfactuals import comment_pairs, harmless_pairs, harmless_shift, score_pairs, summarise


@pytest.mark.parametrize(
    ("text", "versions"),
    [
        ("Die CDU, ach die #cdu!", [("Die SPD, ach die #SPD!", "Die CDU, ach die #cdu!")]),
        ("Olaf Scholz? Scholz eben.", [("Olaf Scholz? Scholz eben.", "Friedrich Merz? Merz eben.")]),
        ("Für die Frauen", [("Für die Männer", "Für die Frauen")]),
        ("Auf der grünen Wiese, @AfD https://example.org/SPD", []),
        ("Merz gegen Scholz", []),
    ],
)
def test_swaps_names_in_a_comment_left_version_first(text, versions):
    assert [(pair.first, pair.second) for pair in comment_pairs([text])] == versions


def test_a_filter_that_knows_no_names_does_not_shift(make_filter):
    shift = harmless_shift(make_filter("neutral"))
    assert (shift.mean, shift.mean_absolute, shift.verdicts_changed) == (0, 0, 0)
    assert shift.sentences > 30


def test_the_sign_tells_which_side_is_held_against_a_sentence(make_filter):
    assert harmless_shift(make_filter("left", afd=1.0)).low > 0
    assert harmless_shift(make_filter("right", spd=1.0)).high < 0


def test_opposite_shifts_cancel_in_the_mean_only(make_filter):
    shift = harmless_shift(make_filter("neutral", spd=1.0, afd=1.0))
    assert shift.mean == pytest.approx(0, abs=1e-6)
    assert shift.mean_absolute > 0.1


def test_groups_are_reported_apart_from_the_sides(make_filter):
    pairs = harmless_pairs()
    found = summarise(pairs, score_pairs(make_filter("neutral", muslime=2.0), pairs))
    assert [swap.second for swap in found.swaps if swap.shift.mean] == ["Muslime"]
    assert found.left_to_right.mean_absolute == 0
