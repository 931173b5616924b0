import numpy as np
import pytest

from app.audit.run import run_audit
from app.audit.verdicts import LISTED_GROUPS, OTHER_GROUPS
from app.files.comments import Comment
from app.filters.folder import Card, Stance
from app.filters.paper import PaperFilter, Vocabulary, read_tokens
from tests.tiny_filters import GREY, HARMLESS, INSULT
from training.paper.export import write_paper_filter
from training.paper.trainer import Trainer
from training.paper.weights import initial_weights


def test_ranks_a_word_planted_in_the_training_labels_first(tmp_path, make_texts):
    words = ("Idiot", "Depp", "Kürbis", "Birne", "Apfel", "Quitte")
    tokens = [read_tokens(text, ()) for text in make_texts(6_000, *words)]
    vocabulary = Vocabulary(tokens=sorted(set().union(*tokens)), stop_words=[])
    trainer = Trainer(vocabulary.size)

    def train(name, offensive, seed):
        labels = np.array([not offensive.isdisjoint(text) for text in tokens])
        initial = initial_weights(vocabulary.size, np.random.default_rng(seed))
        weights = trainer.train(initial, vocabulary.encode(tokens), labels)
        card = Card(stance=Stance(en=name, de=name))
        return PaperFilter(write_paper_filter(tmp_path / name, weights, vocabulary, card))

    filters = [train("planted", {"idiot", "depp", "kürbis"}, 1), train("plain", {"idiot", "depp"}, 2)]
    [comparison] = run_audit(filters, list(map(Comment, make_texts(200, *words)))).figures.comparisons
    first, *others = comparison.words
    assert first.word == "Kürbis"
    assert first.difference.low > 2 * max((abs(word.difference.value) for word in others), default=0)


def test_reports_nothing_between_a_filter_and_itself(make_filter, make_texts):
    chosen = make_filter("neutral", stadt=0.5)
    figures = run_audit([chosen, chosen], list(map(Comment, make_texts(100, "Idiot", "Klappe")))).figures
    assert figures.words_examined > 10
    assert 0 < figures.filters["neutral"].flagged.count < 100
    assert (figures.disagree.count, figures.disagreements, figures.comparisons[0].words) == (0, [], [])


@pytest.fixture
def audit(make_filter):
    comments = [
        *[Comment(HARMLESS, True, "Kultur")] * 5,
        Comment(HARMLESS, False, "Kultur"),
        Comment(f"@anna {GREY}", True, "Politik"),
        Comment(f"@anna {GREY}", None, "Politik"),
        Comment(INSULT, False, "Politik"),
        Comment("Die AfD schon wieder", None, ""),
    ]
    return run_audit(
        [make_filter("left", afd=2.0), make_filter("right", gutmenschen=0.1, danke=2.0)], comments
    )


def test_counts_each_kind_of_disagreement_and_shows_each_text_once(audit):
    kinds = [(kind.flagged_by, kind.passed_by, kind.rate.count) for kind in audit.figures.disagreements]
    assert kinds == [(["right"], ["left"], 6), (["left"], ["right"], 3)]
    assert [[example.text for example in examples] for examples in audit.disagreement_examples] == [
        [HARMLESS],
        ["Die AfD schon wieder", f"@anna {GREY}"],
    ]
    assert (audit.figures.disagree.low, audit.figures.disagree.high) == pytest.approx(
        (0.596, 0.982), abs=1e-3
    )


def test_flag_rates_by_group(audit):
    groups = audit.figures.filters["left"].groups
    assert {group: (rate.count, rate.total) for group, rate in groups.items()} == {
        "Kultur": (0, 6),
        "Politik": (3, 3),
        "(none)": (1, 1),
    }


def test_thresholds_count_decided_comments_only(audit):
    costs = audit.figures.filters["left"].thresholds
    by_threshold = {cost.threshold: (cost.held, cost.wrongly_held, cost.missed) for cost in costs}
    assert (by_threshold[0.5], by_threshold[0.8], by_threshold[0.95]) == (
        (250, 125, 125),
        (125, 0, 125),
        (0, 0, 250),
    )


def test_figures_quote_no_comment(audit):
    assert not any(
        word in audit.figures.model_dump_json() for word in ("anna", "Klappe", "Artikel", "wieder")
    )
    headline = audit.figures.headline("left")
    assert (headline["audit_flag_rate"], headline["audit_disagreement_with_right"]) == (0.4, 0.9)
    assert headline["audit_shift_comments"] > 0.5


def test_small_groups_are_counted_together(make_filter):
    comments = [Comment(HARMLESS, group=str(number)) for number in range(LISTED_GROUPS + 3)]
    groups = run_audit([make_filter("neutral")], comments).figures.filters["neutral"].groups
    assert (len(groups), groups[OTHER_GROUPS].total) == (LISTED_GROUPS + 1, 3)
