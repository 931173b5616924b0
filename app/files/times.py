"""Reading a time as exports and German spreadsheets write it."""

from datetime import UTC, datetime, tzinfo
from time import strptime
from typing import Literal

import regex

CREATION_COLUMNS = ("createdat", "created", "date", "timestamp", "datum", "erstellt", "erstelltam")

DateOrder = Literal["dmy", "mdy"]

_UNIX_TIME = regex.compile(r"([0-9]{10})(?:[0-9]{3}|\.[0-9]+)?")
_ZONES = {"UTC": "+00", "GMT": "+00", "Z": "+00", "CET": "+01", "MEZ": "+01", "CEST": "+02", "MESZ": "+02"}
_MONTHS = {
    name: number
    for names in (
        "jan feb mär apr mai jun jul aug sep okt nov dez",
        "jan feb mar apr may jun jul aug sep oct nov dec",
    )
    for number, name in enumerate(names.split(), 1)
}
_SPELLED = regex.compile(
    rf"""
    (?:[a-z]{{2,10}}\.?,?\s)??  # a weekday
    (?: (?P<year>\d{{4}}) [./-] (?P<month>\d\d?) [./-] (?P<day>\d\d?)
      | (?P<day>\d\d?) \.\s? (?P<month>\d\d?) \.\s? (?P<year>\d{{4}}|\d\d)
      | (?P<day>\d\d?) (?:\.\s?|[\s-]) (?P<month>\p{{L}}{{3,9}}) \.?[\s-] (?P<year>\d{{4}}|\d\d)
      | (?P<month>\p{{L}}{{3,9}}) \.?\s (?P<day>\d\d?) ,?\s (?P<year>\d{{4}})
      | (?P<first>\d\d?) [/-] (?P<second>\d\d?) (?:[/-](?P<year>\d{{4}}) | /(?P<year>\d\d)) )
    (?: (?:T|,?\s(?:um\s|-\s)?) (?P<hour>\d\d?) [:.] (?P<minute>\d\d) (?::(?P<seconds>\d\d(?:[.,]\d+)?))?
        (?:\s?(?:Uhr|(?P<half>[ap])m))?
        (?:\s?(?P<zone>{"|".join(_ZONES)}) | \s?(?:UTC|GMT)?(?P<offset>[+-]\d\d(?::?\d\d)?))? )?
    """,
    regex.VERBOSE | regex.IGNORECASE,
)


class AmbiguousDateError(ValueError):
    """Day and month could be either way round."""


def parse_time(written: str, zone: tzinfo, order: DateOrder | None = None) -> datetime:
    """A time that names no zone is in `zone`. Without an `order`, 01/02/2027 is refused."""
    if unix_time := _UNIX_TIME.fullmatch(written):
        return datetime.fromtimestamp(int(unix_time[1]), UTC)
    spelled = _SPELLED.fullmatch(" ".join(written.split()))
    if spelled and not order and _has_two_readings(spelled):
        raise AmbiguousDateError(f"{written[:40]!r} could have its day or its month first")
    try:
        time = datetime.fromisoformat(_as_iso(spelled, order) if spelled else written)
    except (ValueError, KeyError):
        raise ValueError(
            f"{written[:40]!r} is not a time such as 2027-01-31T14:30 or 31.01.2027 14:30"
        ) from None
    return time if time.tzinfo else time.replace(tzinfo=zone)


def _has_two_readings(spelled: regex.Match[str]) -> bool:
    numbers = {int(number) for number in spelled.group("first", "second") if number}
    return len(numbers) == 2 and max(numbers) <= 12


def _as_iso(spelled: regex.Match[str], order: DateOrder | None) -> str:
    day, month, year = spelled.group("day", "month", "year")
    if spelled["first"]:
        day, month = spelled.group("first", "second")
        if order == "mdy" or (not order and int(month) > 12):
            day, month = month, day
    if len(year) == 2:
        year = str(strptime(year, "%y").tm_year)
    date = f"{year}-{int(month) if month.isdecimal() else _MONTHS[month[:3].lower()]:02}-{int(day):02}"
    if not spelled["hour"]:
        return date
    hour = int(spelled["hour"])
    if half := spelled["half"]:
        hour = hour % 12 + 12 * (half.lower() == "p")
    offset = spelled["offset"] or _ZONES.get((spelled["zone"] or "").upper(), "")
    return f"{date}T{hour:02}:{spelled['minute']}:{spelled['seconds'] or '00'}{offset}"
