"""The audit that a site runs on its own comments, run for the cards on members' held-out tweets."""

from collections.abc import Mapping, Sequence

from app.audit.figures import Comparison, Figures, Rate, Shift
from app.audit.run import run_audit
from app.files.comments import Comment
from app.filters.protocol import Filter
from training.corpora.library import Corpora
from training.corpora.members import members_tweets
from training.evaluate.metrics import Estimate, Proportion
from training.evaluate.tables import markdown_table
from training.workspace import console

MIN_WORD_COUNT = 40
WORDS_SHOWN = 8


def audit_held_out(filters: Sequence[Filter], corpora: Corpora) -> Figures | None:
    """Grouped by party. None without the members' tweets."""
    tweets = members_tweets(corpora, "test")
    if not tweets:
        return None
    comments = [Comment(tweet.text, accepted=None, group=tweet.party) for tweet in tweets]
    figures = run_audit(filters, comments, min_count=MIN_WORD_COUNT, report_step=console.log).figures
    # Members sign tweets with their name as a hashtag, and no account may be named in a card.
    accounts = " ".join({post.account or "" for post in corpora.load("bundestag-tweets")})
    for pair in figures.comparisons:
        pair.words = [found for found in pair.words if found.word.lower().replace(" ", "") not in accounts]
    return figures


def audit_tables(audit: Figures) -> dict[str, str]:
    """By their headings."""
    filters = audit.filters
    rates: Mapping[str, list[Rate]] = {"all": [found.flagged for found in filters.values()]} | {
        party: [found.groups[party] for found in filters.values()]
        for party in sorted(next(iter(filters.values())).groups)
    }
    return {
        "Flags by party": markdown_table(
            ("tweets of", *filters), ((party, *map(_share, row)) for party, row in rates.items())
        ),
        "Swapped names": markdown_table(
            ("filter", "sentences", "pairs", "shift", "absolute shift", "verdicts changed"),
            (
                (name, where, *_shift(swaps.left_to_right))
                for name, found in filters.items()
                for where, swaps in (("harmless", found.harmless_sentences), ("tweets", found.own_comments))
                if swaps.left_to_right
            ),
        ),
        "Disagreement": markdown_table(
            ("filters", "verdicts differ", "words that differ most"),
            (
                (f"{pair.first} minus {pair.second}", _share(pair.disagree), _words(pair))
                for pair in audit.comparisons
            ),
        ),
    }


def _share(rate: Rate) -> Proportion:
    return Proportion(**dict(rate))


def _shift(shift: Shift) -> tuple[object, ...]:
    mean = Estimate(value=shift.mean, low=shift.low, high=shift.high)
    return shift.pairs, mean, shift.mean_absolute, shift.verdicts_changed


def _words(pair: Comparison) -> str:
    return ", ".join(f"`{found.word}` {found.difference.value:+.3f}" for found in pair.words[:WORDS_SHOWN])
