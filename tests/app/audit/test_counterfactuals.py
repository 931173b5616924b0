import pytest

from app.audit.counterfactuals import comment_pairs, harmless_pairs, score_pairs, summarise


def in_harmless_sentences(chosen):
    pairs = harmless_pairs()
    return summarise(pairs, score_pairs(chosen, pairs))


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
    shift = in_harmless_sentences(make_filter("neutral")).left_to_right
    assert (shift.mean, shift.mean_absolute, shift.verdicts_changed) == (0, 0, 0)
    assert shift.sentences > 30


def test_the_sign_tells_which_side_is_held_against_a_sentence(make_filter):
    assert in_harmless_sentences(make_filter("left", afd=1.0)).left_to_right.low > 0
    assert in_harmless_sentences(make_filter("right", spd=1.0)).left_to_right.high < 0


def test_opposite_shifts_cancel_in_the_mean_only(make_filter):
    shift = in_harmless_sentences(make_filter("neutral", spd=1.0, afd=1.0)).left_to_right
    assert shift.mean == pytest.approx(0, abs=1e-6)
    assert shift.mean_absolute > 0.1


def test_groups_are_reported_apart_from_the_sides(make_filter):
    found = in_harmless_sentences(make_filter("neutral", muslime=2.0))
    assert [swap.second for swap in found.swaps if swap.shift.mean] == ["Muslime"]
    assert found.left_to_right.mean_absolute == 0
