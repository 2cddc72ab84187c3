"""From hours to a day: its figures, its daytime sky and its spells of bad weather."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby
from typing import Any

from advisor_tools.sums import mean
from advisor_tools.weather.estimates import filled_hour, missing_from_day
from advisor_tools.weather.values import Day, Hour, Sky, Spell

WET_DAY_MM = 1.0
DAYTIME = range(7, 20)
WHOLE_DAY_HOURS = 23  # the day on which clocks go forward
_CLOUDINESS: tuple[Sky, ...] = ("clear", "partly_cloudy", "overcast")
# Skies that join into one spell, mildest first.
_FAMILIES: tuple[tuple[Sky, ...], ...] = (
    ("fog",),
    ("haze", "smoke", "dust"),
    ("drizzle", "rain", "heavy_rain"),
    ("snow", "heavy_snow"),
    ("freezing_rain",),
    ("thunder",),
)
_FAMILY = {sky: family for family in _FAMILIES for sky in family}
_DOWNPOUR_MM = 10
_MURKY: tuple[Sky, ...] = ("fog", "haze", "smoke", "dust")
FALLING = frozenset(_FAMILY).difference(_MURKY)

_FROM_HOURS: dict[str, tuple[str, Callable[[list[float]], float]]] = {
    "high_c": ("temperature_c", max),
    "low_c": ("temperature_c", min),
    "feels_high_c": ("feels_like_c", max),
    "feels_low_c": ("feels_like_c", min),
    "precipitation_mm": ("precipitation_mm", sum),
    "precipitation_chance_pct": ("precipitation_chance_pct", max),
    "snowfall_cm": ("snowfall_cm", sum),
    "wind_kmh": ("wind_kmh", max),
    "gust_kmh": ("gust_kmh", max),
    "humidity_pct": ("humidity_pct", mean),
    "uv_index": ("uv_index", max),
}


def by_date(hours: Iterable[Hour]) -> dict[date, tuple[Hour, ...]]:
    """Hours that are in order, grouped by their day."""
    return {day: tuple(group) for day, group in groupby(hours, lambda hour: hour.time.date())}


def completed(day: Day, least_hours: int = WHOLE_DAY_HOURS) -> Day:
    """`day` described from its hours, with what it lacks worked out: from them, if `least_hours` give it."""
    hours = tuple(map(filled_hour, day.hours))
    found: dict[str, Any] = {}
    for name, (hourly, combine) in _FROM_HOURS.items():
        if hours and getattr(day, name) is None:
            known = [value for hour in hours if (value := getattr(hour, hourly)) is not None]
            if len(known) >= least_hours:
                found[name] = round(combine(known), 1)
    if hours:
        day = replace(
            day, hours=hours, sky=_daytime_sky(hours) or day.sky, spells=_spells(hours) or day.spells, **found
        )
    return replace(day, **estimated) if (estimated := missing_from_day(day)) else day


def usual_range(values: Sequence[float]) -> tuple[float, float]:
    """The middle four fifths."""
    ordered = sorted(values)
    return ordered[len(values) // 10], ordered[-1 - len(values) // 10]


def has_figures(day: Day) -> bool:
    return day.high_c is not None or day.low_c is not None


def _daytime_sky(hours: Sequence[Hour]) -> Sky | None:
    """What most of the daytime is like. Briefer weather is left to the spells, but for a downpour."""
    skies = [hour.sky for hour in hours if hour.sky and hour.time.hour in DAYTIME]
    if not skies:
        return None
    fallen_mm = sum(hour.precipitation_mm or 0 for hour in hours if hour.time.hour in DAYTIME)
    falling_share = 0.3 if fallen_mm < _DOWNPOUR_MM else 0
    for kinds, least_share in ((FALLING, falling_share), (_MURKY, 0.5)):
        counts = Counter(sky for sky in skies if sky in kinds)
        if counts and counts.total() >= least_share * len(skies):
            return max(counts, key=lambda sky: (counts[sky], list(_FAMILY).index(sky)))
    cloudiness = mean([_CLOUDINESS.index(sky if sky in _CLOUDINESS else "overcast") for sky in skies])
    return _CLOUDINESS[round(cloudiness)]


def _spells(hours: Sequence[Hour]) -> tuple[Spell, ...]:
    spells: list[Spell] = []
    for hour in hours:
        if hour.sky is None or hour.sky not in _FAMILY:
            continue
        family, start = _FAMILY[hour.sky], hour.time.hour
        if spells and spells[-1].sky in family and spells[-1].end_hour >= start:
            worst = max(spells[-1].sky, hour.sky, key=family.index)
            spells[-1] = Spell(worst, spells[-1].start_hour, start + 1)
        else:
            spells.append(Spell(hour.sky, start, start + 1))
    return tuple(spells)
