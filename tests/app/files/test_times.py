from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from app.files.times import AmbiguousDateError, parse_time

BERLIN = ZoneInfo("Europe/Berlin")


@pytest.mark.parametrize(
    "written",
    [
        "2027-02-01T13:30:00Z",
        "2027-02-01 14:30",
        "2027-02-01T08:30:00-05:00",
        "01.02.2027 14:30",
        "1.2.27, 14:30:00",
        "2027-02-01 13:30:00 UTC",
        "2027-02-01 15:30:00.000 +0200",
        "2027/02/01 14:30",
        "01.02.2027 14:30 Uhr",
        "Montag, 1. Februar 2027 um 14.30\xa0Uhr MEZ",
        "Mon, 01 Feb 2027 13:30:00 GMT",
        "Feb 1, 2027 2:30 PM",
        "20270201T143000",
        "1801488600",
        "1801488600000",
    ],
)
def test_spellings_of_one_moment(written):
    assert parse_time(written, BERLIN) == datetime(2027, 2, 1, 13, 30, tzinfo=UTC)


@pytest.mark.parametrize("written", ["13/13/2027", "1. Foo 2027", "46419", "gestern", "31.02.2027"])
def test_what_is_unclear_is_refused(written):
    with pytest.raises(ValueError, match="is not a time such as"):
        parse_time(written, BERLIN)


@pytest.mark.parametrize(
    "written", ["2026/01/31", "31/01/2026", "1/31/2026", "31-01-2026", "31/1/26 12:00 AM"]
)
def test_a_date_with_one_reading_needs_no_order(written):
    assert parse_time(written, UTC) == datetime(2026, 1, 31, tzinfo=UTC)


def test_a_date_with_two_readings_needs_an_order():
    with pytest.raises(AmbiguousDateError):
        parse_time("01/02/2027", UTC)
    assert [parse_time("01/02/2027", UTC, order).month for order in ("dmy", "mdy")] == [2, 1]
    with pytest.raises(ValueError, match="is not a time"):
        parse_time("31/01/2027", UTC, "mdy")
