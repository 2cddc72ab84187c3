"""The advice rules, as pure functions."""

import re
from datetime import date, datetime, timedelta
from string import Formatter

import pytest

from advisor_tools.advice import statistics
from advisor_tools.advice.comfort import grade
from advisor_tools.advice.exposure import exposure
from advisor_tools.advice.hazards import hazards
from advisor_tools.advice.packing import changes, pack
from advisor_tools.advice.wear import needs
from advisor_tools.advice.wishes import DRY, Wishes
from advisor_tools.locales import catalogue
from advisor_tools.places.values import Place
from advisor_tools.units import Measures
from advisor_tools.weather.values import Day, Hour, Leg, Typical

MONDAY = date(2026, 6, 15)


def day(offset=0, **figures):
    figures = {"high_c": 24, "low_c": 19, "precipitation_mm": 0, **figures}
    return Day(MONDAY + timedelta(offset), figures.pop("basis", "forecast"), "test", **figures)


def hourly(rain_at):
    return tuple(
        Hour(datetime(2026, 6, 15, hour), 20, precipitation_mm=4 if hour in rain_at else 0)
        for hour in range(24)
    )


def leg(name, *days):
    return Leg(Place(name, None, "XX", 0, 0, 0, "UTC"), days[0].date, days[-1].date, days)


def items(a_day, wishes=None):
    return {need.item for need in needs(a_day, wishes or Wishes())}


def test_clothing_keeps_changing_down_to_minus_40():
    outfits = {frozenset(items(day(high_c=low + 4, low_c=low))) for low in range(17, -41, -1)}
    assert len(outfits) >= 9
    assert {"parka", "balaclava", "mittens", "goggles"} <= items(day(high_c=-33, low_c=-40))


@pytest.mark.parametrize(("air", "wind", "chill"), [(0, 10, -3), (-20, 30, -33), (-10, 3, -10)])
def test_cold_is_felt_as_the_wind_chill(air, wind, chill):
    weather = exposure(day(high_c=air, low_c=air, feels_low_c=air - 20, wind_kmh=wind))
    assert round(weather.feels_low_c) == chill


def test_freezing_rain_is_named_and_dressed_for():
    icy = day(high_c=1, low_c=-1, precipitation_mm=6, sky="freezing_rain")
    graded = grade(exposure(icy), Wishes())
    assert (graded.grade, graded.reason, "ice_grips" in items(icy)) == ("severe", "ice", True)


@pytest.mark.parametrize(("sky", "level"), [("dust", "poor"), ("smoke", "poor"), ("haze", "mixed")])
def test_murky_air_is_not_good_for_hiking(sky, level):
    assert grade(exposure(day(sky=sky)), Wishes(activity="hiking")).grade == level


def test_unknown_figures_give_no_advice_and_no_dry_day():
    blank = day(high_c=None, low_c=None, precipitation_mm=None)
    assert items(blank) == set()
    assert exposure(blank).wet is None
    assert statistics.matching([blank], [DRY]) == []


def test_rain_counts_only_in_the_hours_spent_outside():
    assert "umbrella" not in items(day(precipitation_mm=8, hours=hourly({2, 3})))
    afternoon = day(precipitation_mm=8, hours=hourly({16, 17}))
    assert "umbrella" in items(afternoon)
    assert (exposure(afternoon, (9, 12)).wet, exposure(afternoon, (15, 17)).precipitation_mm) == (False, 4)


def test_companions_feel_heat_and_bad_air_sooner():
    met = exposure(day(high_c=37, us_aqi=120))
    assert hazards(met, Wishes()) == []
    assert [hazard.kind for hazard in hazards(met, Wishes(("child",)))] == ["heat", "air"]


def test_a_typical_day_is_never_wet_or_dry():
    usual = day(basis="typical", precipitation_mm=9, typical=Typical(2016, 2025, 0.5))
    assert exposure(usual).wet is None
    assert "umbrella" in items(usual)


def test_packing_counts_days_and_says_what_an_edit_changes():
    hot = [day(n, high_c=33, low_c=25) for n in range(6)]
    before = pack([leg("Hot", *hot), leg("Cold", day(6, high_c=6, low_c=1))], Wishes(carry_on=True))
    assert (before.quantities()["t_shirt"], before.days, before.laundry_after) == (5, 7, 5)
    assert {p.item: p.place.name for p in before.items if p.place}["heavy_coat"] == "Cold"
    add, remove = changes(before.quantities(), pack([leg("Hot", *hot)], Wishes()).quantities())
    assert (add["t_shirt"], remove["heavy_coat"]) == (1, 1)


def test_a_difference_converts_without_the_32():
    imperial = Measures("imperial")
    assert (imperial.difference(10), imperial.temperature(10)) == ("18.0°F", "50°F")
    assert Measures().temperatures(-5.2, -0.2) == "-5 to 0°C"


def test_both_languages_fill_in_the_same_parts():
    def fields(language, key):
        return {name for _, name, _, _ in Formatter().parse(catalogue(language, "answers")[key]) if name}

    differing = {key for key in catalogue("en", "answers") if fields("zh", key) != fields("en", key)}
    # Dates are laid out differently, only English names the time zone, and only Chinese the wind's force.
    assert {key for key in differing if not re.match("day|date|now|figure.(wind|gusts|gale)", key)} == set()
