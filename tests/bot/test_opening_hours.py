from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rejoinder.bot.opening_hours import OpeningHours
from rejoinder.bot.settings import SettingsError, load_settings

NIGHTS = OpeningHours(timezone="Europe/Berlin", fri="21:00-02:00", sat="22:00-04:00", closed=["2027-01-15"])


@pytest.mark.parametrize(
    ("now", "opens"),
    [
        ("2027-01-08 20:59+01:00", "2027-01-08 21:00+01:00"),
        ("2027-01-09 01:00+01:00", None),
        ("2027-01-09 02:01+01:00", "2027-01-09 22:00+01:00"),
        ("2027-01-16 01:00+01:00", "2027-01-16 22:00+01:00"),  # The night of a closed date.
        ("2027-03-28 03:59+02:00", None),  # The clocks have gone forward.
        ("2027-03-28 04:00+02:00", "2027-04-02 21:00+02:00"),
        ("2027-10-31 02:30+02:00", None),  # They go back, and this hour comes twice.
        ("2027-10-31 02:30+01:00", None),
        ("2027-10-31 03:59+01:00", None),
        ("2027-10-31 04:00+01:00", "2027-11-05 21:00+01:00"),
    ],
)
def test_hours_cross_midnight_and_follow_the_clocks(now, opens):
    next_open = NIGHTS.next_open(datetime.fromisoformat(now).timestamp())
    assert datetime.fromtimestamp(next_open, UTC) == datetime.fromisoformat(opens or now)


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 23), st.integers(1, 23), st.integers(1_800_000_000, 1_830_000_000))
def test_it_is_open_just_when_the_wall_clock_is_in_the_range(start, length, now):
    hours = OpeningHours(timezone="Australia/Lord_Howe", wed=f"{start}:00-{(start + length) % 24}:00")
    local = datetime.fromtimestamp(now, hours.timezone)
    opens = hours.next_open(now)
    assert (opens == now) == (0 <= (local.weekday() - 2) * 24 + local.hour - start < length)
    assert hours.next_open(opens) == opens >= now


def test_hours_come_from_the_file_and_from_variables(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rejoinder.toml").write_text(
        '[hours]\ntimezone = "UTC"\nmon = ["09:00-12:00", "13:00-24:00"]\nclosed = [2027-01-11]'
    )
    monkeypatch.setenv("REJOINDER_HOURS__TUE", "10:00-11:00")
    hours = load_settings().hours
    opens = [hours.next_open(datetime(2027, 1, day, 12, tzinfo=UTC).timestamp()) for day in (4, 10)]
    assert list(map(hours.spelled, opens)) == [
        "Monday 04 January at 13:00 (UTC)",
        "Tuesday 12 January at 10:00 (UTC)",
    ]


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"timezone": "Europe/Atlantis"}, "hours.timezone: invalid timezone"),
        ({"timezone": "Europe"}, "hours.timezone"),
        ({"mon": "9am-5pm"}, "is not a range"),
        ({"mon": "09:00-24:30"}, "is not a range"),
        ({"mon": "09:00-09:00"}, "ends when it starts"),
        ({"mon": ""}, "must open on some day"),
        ({"monday": "09:00-17:00"}, "hours.monday"),
    ],
)
def test_bad_hours_are_refused_by_name(changed, cause):
    with pytest.raises(SettingsError, match=cause):
        load_settings(hours={"timezone": "UTC", "mon": "09:00-17:00"} | changed)
