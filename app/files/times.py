"""Reading a time as exports and German spreadsheets write it."""

import re
from contextlib import suppress
from datetime import UTC, datetime, tzinfo

CREATION_COLUMNS = ("createdat", "created", "date", "timestamp", "datum", "erstellt", "erstelltam")

_UNIX_TIME = re.compile(r"([0-9]{10})(?:[0-9]{3}|\.[0-9]+)?")
_GERMAN_FORMATS = tuple(
    day + clock for clock in (" %H:%M", " %H:%M:%S", "") for day in ("%d.%m.%Y", "%d.%m.%y")
)


def parse_time(written: str, zone: tzinfo) -> datetime:
    """A time that names no zone is in `zone`. 01/02/2027 has two readings, and is refused."""
    if unix_time := _UNIX_TIME.fullmatch(written):
        return datetime.fromtimestamp(int(unix_time[1]), UTC)
    with suppress(ValueError):
        time = datetime.fromisoformat(written)
        return time if time.tzinfo else time.replace(tzinfo=zone)
    for pattern in _GERMAN_FORMATS:
        with suppress(ValueError):
            return datetime.strptime(written.replace(",", ""), pattern).replace(tzinfo=zone)
    raise ValueError(f"{written[:40]!r} is not a time such as 2027-01-31T14:30 or 31.01.2027 14:30")
