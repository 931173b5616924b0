"""Postal addresses: a street, a house number and a town. Any two of them identify nobody."""

import re
from collections.abc import Iterator

import regex

from app.signals.signal import Finding

_NAME = r"\p{Lu}[\p{L}.-]{1,40}"
_ROAD = r"(?:stra(?:ß|ss)e|str\.?|allee|gasse|chaussee)"
_WAY = r"(?:weg|platz|ring|damm|ufer|gürtel|steig|stieg|pfad|graben|promenade|kai|wall|markt|zeile|twiete)"
_NO_STREET = (
    r"(?i:(?:arbeits|listen|start|tabellen|park|sitz|stell|studien|spitzen|bundes|kreis|staats|landes)\p{L}+)"
)
_LEAD_IN = r"(?:Am|An[ ]de[mnr]|Auf[ ]de[mr]|Beim?|Hinter[ ]de[mr]|Im|In[ ]de[nr]|Unter[ ]den|Zu[mr])"

_HOUSE_NUMBER = re.compile(
    r"[1-9](?<![\d,:/-].)\d{0,2}+(?:[ ]?[a-hA-H]\b)?(?:[/-]\d{1,3}){0,2}+(?!\w|[.,:]\d{1,3}\b)"
)
# These match backwards from the house number.
_STREET = regex.compile(
    rf"""(?r)\b(?:
        (?!{_NO_STREET}) (?: [\p{{L}}.-]{{2,40}}(?i:{_ROAD}) | (?=\p{{Lu}})[\p{{L}}.-]{{3,40}}(?i:{_WAY}) )
      | \p{{Lu}}\p{{L}}{{1,30}}(?:e|er|en)[ ](?=\p{{Lu}})(?i:{_ROAD}|{_WAY})
      | \p{{L}}{{2,30}}er[ ]{_ROAD}
      | (?:Straße|Allee|Platz)[ ]de[rs][ ](?:\d\d?\.[ ])?{_NAME}
    ) [ ]?(?:Nr\.?[ ]?)?""",
    regex.VERBOSE,
)
_ANY_NAME = regex.compile(rf"(?r)\b(?:{_LEAD_IN}[ ](?:{_NAME}[ ])?)?{_NAME}[ ]")
_TOWN = r"(?:(?:Bad|Sankt|St\.)[ ])?\p{Lu}[\p{L}-]{2,40}"
_TOWN_BEFORE = regex.compile(
    rf"""(?r)\b(?: (?:\d{{4,5}}|[Ii]n)[ ]{_TOWN} (?:,\s|\s|,?[ ](?:in[ ]der|im|am)[ ])
               | (?<=^|[.:!?][ ]|\n){_TOWN},[ ] ) (?:{_NAME}[ ])?""",
    regex.VERBOSE,
)
_GAP = r"(?:[ ]?[,/–-]\s{0,2}|[ ]in[ ]|[ ]?\r?\n|[ ]\()"
_POSTCODE_AND_TOWN = regex.compile(
    rf"(?:{_GAP}|[ ])(?:in[ ])?(?:(?:D|A|CH)-)?(?P<code>\d{{4,5}})[ ](?:{_TOWN}|(?P<small>\p{{L}}{{3,40}}))"
)
_TOWN_AFTER = regex.compile(rf"{_GAP}{_TOWN}|(?P<small>[ ]in[ ](?!d[aei]|[dkms]?ein)\p{{L}}{{3,40}})")


def find_addresses(text: str) -> Iterator[Finding]:
    for number in _HOUSE_NUMBER.finditer(text):
        if span := _address_around(text, *number.span()):
            yield Finding(*span, "address")


def _address_around(text: str, start: int, end: int) -> tuple[int, int] | None:
    postal = _POSTCODE_AND_TOWN.match(text, end)
    street = _STREET.match(text, 0, start)
    if not street:
        # Any name may be a street's before a postcode. "Seite 3, 20000 Menschen" has a round number there.
        sure = (
            postal and len(postal["code"]) == 5 and not postal["code"].endswith("00") and not postal["small"]
        )
        name = sure and _ANY_NAME.match(text, 0, start)
        return (name.start(), postal.end()) if postal and name else None
    if postal:
        return street.start(), postal.end()
    town = _TOWN_AFTER.match(text, end)
    # Only those who write no capitals write a town without one.
    if town and (not town["small"] or street[0].islower()):
        return street.start(), town.end()
    town = _TOWN_BEFORE.match(text, 0, street.start())
    return (town.start(), end) if town else None
