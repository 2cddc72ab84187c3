"""Highs, lows and wet days, estimated from the grid's mean temperature and precipitation."""

from calendar import monthrange
from collections.abc import Callable
from datetime import date
from functools import lru_cache
from math import acos, cos, exp, pi, radians, sin, sqrt, tan
from typing import Literal

from advisor_tools.climate.grid import sample
from advisor_tools.places.values import Place
from advisor_tools.weather.values import Day, MonthClimate, Typical

YEARS = (2000, 2025)
SOURCE = "ERA5 climate"
CREDIT = "ERA5, Copernicus Climate Change Service (https://climate.copernicus.eu)"

MONTH_DAYS = (31, 28.25, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
LAPSE_C_PER_M = 0.0065
MOUNTAIN_RELIEF_M = 1000
MOUNTAIN_HEIGHT_M = 2000


def months(place: Place) -> tuple[MonthClimate, ...]:
    """January to December, at the place's own elevation. The grid covers the globe."""
    return _months(place.latitude, place.longitude, place.elevation_m)


def typical_day(place: Place, day: date) -> Day:
    """Blended from the two nearest months, so that 31 March and 1 April agree."""
    year = months(place)
    past_middle = (day.day - 0.5) / monthrange(day.year, day.month)[1] - 0.5
    own, other = year[day.month - 1], year[(day.month - 1 + (1 if past_middle > 0 else -1)) % 12]

    def blend(value: Callable[[MonthClimate], float], digits: int = 1) -> float:
        return round(value(own) + abs(past_middle) * (value(other) - value(own)), digits)

    wet_day_share = blend(lambda month: month.wet_days / MONTH_DAYS[month.month - 1], digits=2)
    return Day(
        date=day,
        basis="typical",
        source=SOURCE,
        high_c=blend(lambda month: month.high_c),
        low_c=blend(lambda month: month.low_c),
        precipitation_mm=blend(lambda month: month.precipitation_mm / MONTH_DAYS[month.month - 1]),
        typical=Typical(*YEARS, wet_day_share, estimated=True),
    )


def rain_band(monthly_mm: float) -> Literal["dry", "moderate", "wet", "very_wet"]:
    if monthly_mm < 30:
        return "dry"
    if monthly_mm < 100:
        return "moderate"
    return "wet" if monthly_mm < 200 else "very_wet"


def is_mountainous(place: Place) -> bool:
    """Where the grid's rain is known to run too high."""
    ground = sample(place.latitude, place.longitude)
    return (
        place.kind in ("mountain", "ski")
        or ground.relief_m >= MOUNTAIN_RELIEF_M
        or ground.terrain_m >= MOUNTAIN_HEIGHT_M
    )


@lru_cache(maxsize=256)
def _months(latitude: float, longitude: float, elevation_m: float | None) -> tuple[MonthClimate, ...]:
    ground = sample(latitude, longitude)
    height = ground.terrain_m if elevation_m is None else elevation_m
    year = []
    for index, days in enumerate(MONTH_DAYS):
        mean = ground.mean_c[index] + LAPSE_C_PER_M * (ground.terrain_m - height)
        rain, sun = ground.precipitation_mm[index], _sunlight(latitude, index)
        # Day and night differ most inland, under a strong sun, in dry months and in thin air.
        swing = 4.5 + ground.land_share * (1.5 + 4 * sun + 6 * exp(-rain / 50) * sqrt(sun)) + 0.0007 * height
        wet_days = days * (1 - exp(-rain / (days * (4 + 0.25 * max(mean, 0)))))
        figures = (mean + swing / 2, mean - swing / 2, rain, wet_days)
        year.append(MonthClimate(index + 1, *(round(figure, 1) for figure in figures)))
    return tuple(year)


def _sunlight(latitude: float, month_index: int) -> float:
    """At the top of the atmosphere in mid-month, as a share of 40 MJ/m² a day."""
    season, north = 2 * pi * (month_index + 0.5) / 12, radians(latitude)
    tilt = 0.409 * sin(season - 1.39)
    sunset = acos(max(-1, min(1, -tan(north) * tan(tilt))))
    exposure = sunset * sin(north) * sin(tilt) + cos(north) * cos(tilt) * sin(sunset)
    return max(0, 37.6 * (1 + 0.033 * cos(season)) * exposure / 40)
