"""A new version, and how it does against the present one. This runs in a process of its own."""

from collections.abc import Sequence

from app.filters.learned.filter import shipped_neutral
from app.learning.training.decided import Decided, learned_from
from app.learning.training.figures import ranking_quality
from app.learning.training.folder import learned_card, learned_files, load_stored
from app.learning.training.line import evidence_of, learn_line
from app.learning.training.swaps import MOST_SHIFT
from app.learning.training.verdict import Figures, Incumbent, Outcome, Trial


def run_trial(site: str, decided: Sequence[Decided], incumbent: Incumbent | None) -> Trial:
    neutral, learned = shipped_neutral(), learned_from(len(decided))
    line = learn_line(neutral, decided)
    held_out = len(decided) - learned
    newer = line.evidence.part(slice(-held_out, None))

    rival, theirs, renewed = None, evidence_of(neutral, decided[learned:]), None
    if incumbent:
        unseen = [decision for decision in decided if decision.place > incumbent.learned_until]
        renewed = evidence_of(load_stored(site, incumbent.files, incumbent.card), unseen)
        shared = renewed.part(slice(-held_out, None))
        if incumbent.may_stay and ranking_quality(shared) is not None:
            rival, theirs = incumbent.number, shared
    own = newer.part(slice(-len(theirs.scores), None))
    figures = Figures(
        learned_from=learned,
        held_out=len(own.scores),
        auc=ranking_quality(own),
        rival=rival,
        rival_auc=ranking_quality(theirs),
        group_shift=line.group_shift,
    )
    outcome = _outcome(figures)
    shown = {
        "held_out_decisions": figures.held_out,
        "held_out_auc": figures.auc,
        "group_shift": line.group_shift,
    }
    return Trial(
        outcome,
        figures,
        learned_files(neutral.folder, line.weights) if outcome == "took_over" else {},
        learned_card(site, neutral.folder, learned, shown),
        decided[learned - 1].place,
        line.evidence.part(slice(-held_out)),
        newer,
        renewed,
    )


def _outcome(figures: Figures) -> Outcome:
    if figures.group_shift >= MOST_SHIFT:
        return "prejudiced"
    if figures.auc is None or figures.rival_auc is None:
        return "untested"
    return "took_over" if figures.auc >= figures.rival_auc else "worse"
