from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

import pytest

from advisor_tools import climate
from advisor_tools.places import find
from advisor_tools.weather.bundled import typical_day
from benchmarks.climate import MAX_ERROR_C, errors


def test_error_against_stations(cases):
    error = errors(cases("station-normals"))
    assert max(error.high_c, error.low_c) <= MAX_ERROR_C


def test_the_seasons_turn_over_in_the_south():
    def warmest(name):
        return max(climate.months(find(name)), key=lambda month: month.high_c).month

    assert warmest("Beijing") in (6, 7)
    assert warmest("Queenstown") in (1, 2)


def test_the_monsoon_is_wet():
    january, *_, july = climate.months(find("Mumbai"))[:7]
    assert [climate.rain_band(month.precipitation_mm) for month in (january, july)] == ["dry", "very_wet"]
    assert january.wet_days < 2 < 20 < july.wet_days


def test_a_summit_is_colder_than_its_town():
    summit, town = (climate.months(find(name))[6] for name in ("黄山", "黄山市"))
    assert 8 < town.high_c - summit.high_c < 13


def test_an_unknown_elevation_is_not_sea_level():
    assert climate.months(replace(find("Lhasa"), elevation_m=None))[6].high_c < 25


def test_days_run_smoothly_across_months_and_years():
    days = [typical_day(find("Harbin"), date(2027, 12, 1) + timedelta(n)) for n in range(400)]
    assert max(abs(one.high_c - other.high_c) for one, other in pairwise(days)) < 0.7


def test_a_typical_day_is_labelled_and_promises_nothing():
    day = typical_day(find("Tokyo"), date(2026, 10, 16))
    assert (day.basis, day.typical.estimated, day.sky, day.precipitation_chance_pct) == (
        "typical",
        True,
        None,
        None,
    )
    assert day.high_c == climate.months(find("Tokyo"))[9].high_c


@pytest.mark.parametrize("point", ["90,0", "-90,180", "0,-180", "51.5,-0.01", "4.17,73.5", "0,-135"])
def test_the_whole_globe_is_covered(point):
    year = climate.months(find(point))
    assert [month.month for month in year] == list(range(1, 13))
    assert all(-75 < month.low_c < month.high_c < 40 and 0 <= month.wet_days <= 31 for month in year)


@pytest.mark.parametrize(("mm", "band"), [(29.9, "dry"), (30, "moderate"), (100, "wet"), (200, "very_wet")])
def test_rain_bands(mm, band):
    assert climate.rain_band(mm) == band


def test_mountains_are_flagged():
    assert all(climate.is_mountainous(find(name)) for name in ("Zermatt", "丽江", "Cusco", "黄山"))
    assert not any(climate.is_mountainous(find(name)) for name in ("Paris", "上海", "Chicago"))
