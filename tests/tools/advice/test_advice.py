"""The advice rules, as pure functions."""

import random
from datetime import date, datetime, timedelta
from string import Formatter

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
ACTIVITIES = [None, "hiking", "beach", "skiing", "cycling", "sightseeing", "photography"]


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


def test_advice_never_contradicts_the_figures():
    rng = random.Random(6)
    for _ in range(3000):
        low = rng.uniform(-30, 32)
        high, rain = low + rng.uniform(0, 18), rng.choice([0, 0, rng.uniform(0, 80)])
        wind, uv, aqi = rng.uniform(0, 90), rng.uniform(0, 12), rng.uniform(0, 300)
        sky = rng.choice(["clear", "overcast", "thunder" if rain else "fog"])
        it = day(
            high_c=high, low_c=low, precipitation_mm=rain, wind_kmh=wind, uv_index=uv, us_aqi=aqi, sky=sky
        )
        wishes = Wishes(rng.choice([(), ("child",), ("older", "asthma")]), rng.choice(ACTIVITIES))
        taken, dangers = items(it, wishes), {hazard.kind for hazard in hazards(exposure(it), wishes)}

        assert bool(taken & {"umbrella", "rain_jacket"}) == (rain >= 1 or sky == "thunder")
        assert not ("umbrella" in taken and wind >= 39)
        assert ("sunscreen" in taken) == (uv >= 3)
        assert not ("shorts" in taken and high < 26)
        assert not ("heavy_coat" in taken and low >= 8)
        assert low >= 5 or "heavy_coat" in taken
        assert low >= 18 or taken & {"jacket", "heavy_coat"}
        certain = {"thunder": sky == "thunder", "heat": high >= 39, "cold": low <= -10, "gale": wind >= 62}
        assert {kind for kind, present in {**certain, "air": aqi > 150}.items() if present} <= dangers
        assert not dangers or grade(exposure(it), wishes)[0] == "poor"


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


def test_a_typical_day_is_never_wet_dry_or_best():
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
    assert Measures().temperatures(-5.2, -0.2) == "-5~0°C"


def test_both_languages_fill_in_the_same_parts():
    def fields(language, key):
        return {name for _, name, _, _ in Formatter().parse(catalogue(language, "answers")[key]) if name}

    differing = {key for key in catalogue("en", "answers") if fields("zh", key) != fields("en", key)}
    # Dates are laid out differently, and only English names the time zone.
    assert {key for key in differing if not key.startswith(("day", "date"))} <= {"now"}
