"""Highs, lows and wet days, estimated from the grid's mean temperature and precipitation."""

from dataclasses import dataclass
from functools import lru_cache
from math import acos, cos, exp, pi, radians, sin, sqrt, tan
from typing import Literal

from advisor_tools.climate.grid import sample
from advisor_tools.places.values import Place

YEARS = (2000, 2025)
SOURCE = "ERA5 climate"
CREDIT = "ERA5, Copernicus Climate Change Service (https://climate.copernicus.eu)"

MONTH_DAYS = (31, 28.25, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
LAPSE_C_PER_M = 0.0065
MOUNTAIN_RELIEF_M = 1000
MOUNTAIN_HEIGHT_M = 2000


@dataclass(frozen=True)
class MonthClimate:
    month: int
    high_c: float
    low_c: float
    precipitation_mm: float
    wet_days: float


def months(place: Place) -> tuple[MonthClimate, ...]:
    """January to December, at the place's own elevation. The grid covers the globe."""
    return _months(place.latitude, place.longitude, place.elevation_m)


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
