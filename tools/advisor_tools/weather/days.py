"""From hours to a day: its figures, its daytime sky and its spells of bad weather."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby
from typing import Any

from advisor_tools.sums import mean
from advisor_tools.weather.values import Day, Hour, Sky, Spell

DAYTIME = range(7, 20)
WHOLE_DAY_HOURS = 23  # the day on which clocks go forward
_CLOUDINESS: tuple[Sky, ...] = ("clear", "partly_cloudy", "overcast")
# Skies that join into one spell, mildest first.
_FAMILIES: tuple[tuple[Sky, ...], ...] = (
    ("fog",),
    ("drizzle", "rain", "heavy_rain"),
    ("snow", "heavy_snow"),
    ("freezing_rain",),
    ("thunder",),
)
_FAMILY = {sky: family for family in _FAMILIES for sky in family}
FALLING = frozenset(_FAMILY) - {"fog"}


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
    """`day` described from its hours. A figure it lacks is worked out if `least_hours` of them give it."""
    found: dict[str, Any] = {}
    for name, (hourly, combine) in _FROM_HOURS.items():
        if getattr(day, name) is None:
            known = [value for hour in day.hours if (value := getattr(hour, hourly)) is not None]
            if len(known) >= least_hours:
                found[name] = round(combine(known), 1)
    sky = _daytime_sky(day.hours) or day.sky
    return replace(day, sky=sky, spells=_spells(day.hours) or day.spells, **found)


def has_figures(day: Day) -> bool:
    return day.high_c is not None or day.low_c is not None


def _daytime_sky(hours: Sequence[Hour]) -> Sky | None:
    """What most of the daytime is like. Briefer weather is left to the spells."""
    skies = [hour.sky for hour in hours if hour.sky and hour.time.hour in DAYTIME]
    if not skies:
        return None
    falling = [sky for sky in skies if sky in FALLING]
    if len(falling) >= 0.3 * len(skies):
        counts = Counter(falling)
        return max(counts, key=lambda sky: (counts[sky], list(_FAMILY).index(sky)))
    if skies.count("fog") >= len(skies) / 2:
        return "fog"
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
