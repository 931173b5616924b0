from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from app.files.times import parse_time

BERLIN = ZoneInfo("Europe/Berlin")


@pytest.mark.parametrize(
    "written",
    [
        "2027-02-01T13:30:00Z",
        "2027-02-01 14:30",
        "2027-02-01T08:30:00-05:00",
        "01.02.2027 14:30",
        "1.2.27, 14:30:00",
        "1801488600",
        "1801488600000",
    ],
)
def test_spellings_of_one_moment(written):
    assert parse_time(written, BERLIN) == datetime(2027, 2, 1, 13, 30, tzinfo=UTC)


@pytest.mark.parametrize("written", ["01/02/2027", "46419", "gestern", "31.02.2027"])
def test_what_is_unclear_is_refused(written):
    with pytest.raises(ValueError, match="is not a time such as"):
        parse_time(written, BERLIN)
