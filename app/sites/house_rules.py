"""The part of a site's policy that says why comments are rejected, in the words that authors are told."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)

from app.limits import RequestModel, Storable
from app.signals.signal import SignalName

Language = Literal["de", "en"]
Ground = Literal["illegal", "incompatible"]
Category = Literal[
    "STATEMENT_CATEGORY_ANIMAL_WELFARE",
    "STATEMENT_CATEGORY_CONSUMER_INFORMATION",
    "STATEMENT_CATEGORY_CYBER_VIOLENCE",
    "STATEMENT_CATEGORY_CYBER_VIOLENCE_AGAINST_WOMEN",
    "STATEMENT_CATEGORY_DATA_PROTECTION_AND_PRIVACY_VIOLATIONS",
    "STATEMENT_CATEGORY_ILLEGAL_OR_HARMFUL_SPEECH",
    "STATEMENT_CATEGORY_INTELLECTUAL_PROPERTY_INFRINGEMENTS",
    "STATEMENT_CATEGORY_NEGATIVE_EFFECTS_ON_CIVIC_DISCOURSE_OR_ELECTIONS",
    "STATEMENT_CATEGORY_NOT_SPECIFIED_NOTICE",
    "STATEMENT_CATEGORY_OTHER_VIOLATION_TC",
    "STATEMENT_CATEGORY_PROTECTION_OF_MINORS",
    "STATEMENT_CATEGORY_RISK_FOR_PUBLIC_SECURITY",
    "STATEMENT_CATEGORY_SCAMS_AND_FRAUD",
    "STATEMENT_CATEGORY_SELF_HARM",
    "STATEMENT_CATEGORY_UNSAFE_AND_PROHIBITED_PRODUCTS",
    "STATEMENT_CATEGORY_VIOLENCE",
]
"""Those of the Commission's transparency database."""
Cause = Literal["insult", "profanity", "abuse", "hate", "threat", SignalName]
"""What a machine can find in a comment."""

LANGUAGES: tuple[Language, ...] = get_args(Language)
MAX_HOUSE_RULES = 20


def prose(max_length: int) -> StringConstraints:
    """The Commission's database refuses a text of only white space."""
    return StringConstraints(strip_whitespace=True, min_length=1, max_length=max_length)


RuleName = Annotated[str, prose(100), Storable]


class Citation(RequestModel):
    """The rule or law that a comment broke."""

    model_config = ConfigDict(frozen=True)

    ground: Ground = Field(description="Against the law, or the site's rules.")
    rule: Annotated[str, prose(500), Storable] = Field(description="The rule or the law.")
    category: Category = Field(
        default_factory=lambda fields: (
            "STATEMENT_CATEGORY_ILLEGAL_OR_HARMFUL_SPEECH"
            if fields.get("ground") == "illegal"
            else "STATEMENT_CATEGORY_OTHER_VIOLATION_TC"
        ),
        description="By default illegal or harmful speech, or another violation of the site's terms.",
    )


class HouseRule(Citation):
    ground: Ground = Field("incompatible", description="Against the law, or the site's rules.")
    name: RuleName
    text: Annotated[str, prose(2_000), Storable] = Field(description="What the author is told.")
    causes: Annotated[tuple[Cause, ...], AfterValidator(lambda causes: tuple(sorted(set(causes))))] = Field(
        (), description="An automatic rejection for one of these cites this rule."
    )
    spam: bool = Field(False, description="The platform is told to treat the comment as spam.")


@cache
def _shipped(language: Language) -> tuple[HouseRule, ...]:
    document = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return tuple(
        HouseRule(**rule[language], **{name: rule[name] for name in rule.keys() - LANGUAGES})
        for rule in document["rules"]
    )


class HouseRules(RequestModel):
    model_config = ConfigDict(frozen=True)

    language: Language = Field("de", description="Of statements, answers, dossiers and the yearly report.")
    rules: tuple[HouseRule, ...] = Field(
        default_factory=lambda fields: _shipped(fields.get("language", "de"))[:-1],
        max_length=MAX_HOUSE_RULES,
        description="By default six, in `language`. The console gives the first nine a digit.",
    )
    general: HouseRule = Field(
        default_factory=lambda fields: _shipped(fields.get("language", "de"))[-1],
        description="Cited where a rejection names no other.",
    )
    how_to_object: Annotated[str, prose(1_000), Storable] | None = Field(
        None, description="Where an appeal goes. Without it, the author is told to reply to the message."
    )

    @field_validator("rules")
    @classmethod
    def _rules_follow_the_language(
        cls, rules: tuple[HouseRule, ...], given: ValidationInfo
    ) -> tuple[HouseRule, ...]:
        return tuple(cls._follows_the_language(rule, given) for rule in rules)

    @field_validator("general")
    @classmethod
    def _follows_the_language(cls, rule: HouseRule, given: ValidationInfo) -> HouseRule:
        """A shipped rule that nobody has changed."""
        wanted = _shipped(given.data.get("language", "de"))
        return next((wanted[own.index(rule)] for own in map(_shipped, LANGUAGES) if rule in own), rule)

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        names = [rule.name.casefold() for rule in (*self.rules, self.general)]
        if len(set(names)) < len(names):
            raise ValueError("two house rules have the same name")
        return self

    def named(self, name: str) -> HouseRule | None:
        wanted = name.strip().casefold()
        return next((rule for rule in (*self.rules, self.general) if rule.name.casefold() == wanted), None)

    def cited_for(self, cause: str | None) -> HouseRule:
        return next((rule for rule in self.rules if cause in rule.causes), self.general)
