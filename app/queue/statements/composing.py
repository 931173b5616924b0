"""From a rejection's facts and the site's house rules to the author's text and the Commission's form."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from app.queue.documents.rendering import write_letter
from app.queue.grounds import Grounds
from app.queue.statements.redaction import redacted
from app.queue.statements.schemas import Source, Statement
from app.sites.house_rules import HouseRule, HouseRules

APPEAL_PERIOD = timedelta(days=184)
"""The longest that six months can be."""

# A rejection holds everywhere, so it names all the countries that the database knows.
_COUNTRIES = "AT BE BG CY CZ DE DK EE ES FI FR GR HR HU IE IS IT LI LT LU LV MT NL NO PL PT RO SE SI SK"
_EARLIEST_CONTENT_DATE = date(2000, 1, 1)
_GROUND_FIELDS = {
    "illegal": ("illegal_content_legal_ground", "illegal_content_explanation"),
    "incompatible": ("incompatible_content_ground", "incompatible_content_explanation"),
}


@dataclass(frozen=True)
class Basis:
    """Why a comment is rejected, as far as whoever rejects it says."""

    house_rule: HouseRule | None = None
    grounds: Grounds | None = None
    remark: str | None = None
    """A moderator's own words. They may name people, so they go to the author but not into the form."""
    signal: str | None = None
    """The one by which a site's rule rejects."""

    @classmethod
    def of(cls, rules: HouseRules, reason: str | None, grounds: Grounds | None) -> "Basis":
        """A reason cites a house rule by being its name, or by beginning with that and a colon."""
        reason = (reason or "").strip()
        for rule in sorted((*rules.rules, rules.general), key=lambda rule: -len(rule.name)):
            name, rest = reason[: len(rule.name)], reason[len(rule.name) :]
            if name.casefold() == rule.name.casefold() and rest[:1] in ("", ":"):
                return cls(rule, grounds, rest[1:].strip() or None)
        return cls(None, grounds, reason or None)


@dataclass(frozen=True)
class Rejection:
    """What Grauzone itself knows of one."""

    puid: str
    at: datetime
    author: str | None
    written_at: datetime
    automatic: bool
    detected: bool
    source: Source
    cause: str | None
    """What a machine rejected it for."""
    appealable_until: date | None
    """None if it answers an appeal."""


def last_day_of_appeal(rejected_at: datetime) -> date:
    return (rejected_at + APPEAL_PERIOD).date()


def cited_rule(rules: HouseRules, rejection: Rejection, basis: Basis) -> HouseRule | None:
    """None where a moderator's own grounds stand alone."""
    return basis.house_rule or (None if basis.grounds else rules.cited_for(rejection.cause))


def grounds_of(rules: HouseRules, basis: Basis, cause: str | None = None) -> Grounds:
    rule = basis.house_rule or rules.cited_for(cause)
    return basis.grounds or Grounds(
        ground=rule.ground, rule=rule.rule, category=rule.category, explanation=rule.text
    )


def compose(rules: HouseRules, rejection: Rejection, basis: Basis) -> Statement:
    grounds = grounds_of(rules, basis, rejection.cause)
    circumstances = " ".join(write_letter(rules.language, "circumstances", rejection=rejection).split())

    def public(words: str) -> str:
        return redacted(words, rejection.author) if basis.grounds else words

    rule, explanation = public(grounds.rule), public(grounds.explanation)
    facts = public(grounds.facts) if grounds.facts else explanation
    return Statement(
        puid=rejection.puid,
        decision_visibility=list(dict.fromkeys(grounds.visibility)),
        decision_visibility_other=grounds.visibility_other and public(grounds.visibility_other),
        decision_ground=f"DECISION_GROUND_{grounds.ground.upper()}_CONTENT",
        **dict(zip(_GROUND_FIELDS[grounds.ground], (rule, explanation), strict=True)),
        content_type=["CONTENT_TYPE_TEXT"],
        category=grounds.category,
        territorial_scope=_COUNTRIES.split(),
        content_date=max(min(rejection.written_at, rejection.at).date(), _EARLIEST_CONTENT_DATE),
        application_date=rejection.at.date(),
        decision_facts=facts if basis.grounds else f"{facts} {circumstances}",
        source_type=rejection.source,
        automated_detection="Yes" if rejection.detected else "No",
        automated_decision=(
            "AUTOMATED_DECISION_FULLY" if rejection.automatic else "AUTOMATED_DECISION_NOT_AUTOMATED"
        ),
        text=write_letter(
            rules.language,
            "statement",
            rejection=rejection,
            grounds=grounds,
            remark=basis.remark,
            circumstances=circumstances,
            how_to_object=rules.how_to_object,
        ),
    )
