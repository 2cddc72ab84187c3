"""Figures that a source leaves out, worked out from those that it gives."""

from dataclasses import replace
from math import exp
from typing import Any

from advisor_tools.climate.normals import LAPSE_C_PER_M
from advisor_tools.weather.values import Day, Hour, Sky

SNOW_CM_PER_MM = 0.7  # Open-Meteo's ratio, so that the sources agree
SNOWS_UP_TO_C = 1.0
HEAVY_SNOW_MM = {Hour: 1.2, Day: 15.0}
_MUGGY_FROM_C = 18  # humidity matters most from here up, and wind below
_USUAL_HUMIDITY_PCT, _USUAL_WIND_KMH = 70, 10
_SNOW: tuple[Sky, ...] = ("snow", "heavy_snow")
_RAIN: tuple[Sky, ...] = ("drizzle", "rain", "heavy_rain")


def filled_hour(hour: Hour) -> Hour:
    found: dict[str, Any] = {}
    air_c = hour.temperature_c
    if hour.feels_like_c is None and air_c is not None:
        found["feels_like_c"] = _feels_like(air_c, air_c, hour.humidity_pct, hour.wind_kmh)
    if hour.snowfall_cm is None:
        found |= _snow(hour, air_c)
    return replace(hour, **found) if found else hour


def missing_from_day(day: Day) -> dict[str, Any]:
    """For a day whose hours cannot say. Its wind is the strongest, and its humidity the mean."""
    if day.high_c is None or day.low_c is None:
        return {}
    mean_c, found = (day.high_c + day.low_c) / 2, dict[str, Any]()
    if day.feels_high_c is None:
        found["feels_high_c"] = _feels_like(
            day.high_c, mean_c, day.humidity_pct, day.wind_kmh and day.wind_kmh / 2
        )
    if day.feels_low_c is None:
        found["feels_low_c"] = _feels_like(day.low_c, mean_c, day.humidity_pct, day.wind_kmh)
    return found | (_snow(day, mean_c) if day.snowfall_cm is None else {})


def under_cloud(clear_sky_uv: float | None, cloud_pct: float | None) -> float | None:
    """Kasten and Czeplak's share of sunlight: broken cloud takes little, and overcast three quarters."""
    if clear_sky_uv is None or cloud_pct is None:
        return None
    return round(clear_sky_uv * (1 - 0.75 * float((cloud_pct / 100) ** 3.4)), 1)


def hour_higher_up(hour: Hour, rise_m: float) -> Hour:
    """Colder, with its feels-like and snowfall left to be worked out anew."""
    air_c = _colder(hour.temperature_c, rise_m)
    return replace(hour, temperature_c=air_c, feels_like_c=None, snowfall_cm=None, sky=_sky_at(hour, air_c))


def day_higher_up(day: Day, rise_m: float) -> Day:
    high, low = _colder(day.high_c, rise_m), _colder(day.low_c, rise_m)
    hours = tuple(hour_higher_up(hour, rise_m) for hour in day.hours)
    return replace(day, high_c=high, low_c=low, snowfall_cm=None, sky=_sky_at(day, high), hours=hours)


def _colder(air_c: float | None, rise_m: float) -> float | None:
    return None if air_c is None else round(air_c - LAPSE_C_PER_M * rise_m, 1)


def _sky_at(period: Hour | Day, air_c: float | None) -> Sky | None:
    frozen = period.sky in _RAIN and air_c is not None and air_c <= SNOWS_UP_TO_C
    return _snowy_sky(period) if frozen else period.sky


def _snowy_sky(period: Hour | Day) -> Sky:
    heavy_mm = HEAVY_SNOW_MM[Day if isinstance(period, Day) else Hour]
    return "heavy_snow" if (period.precipitation_mm or 0) >= heavy_mm else "snow"


def _feels_like(
    air_c: float, moist_c: float, humidity_pct: float | None, wind_kmh: float | None
) -> float | None:
    """Steadman's apparent temperature in the shade. The humidity is that of air at `moist_c`."""
    if (humidity_pct if air_c >= _MUGGY_FROM_C else wind_kmh) is None:
        return None
    humidity = _USUAL_HUMIDITY_PCT if humidity_pct is None else humidity_pct
    wind = _USUAL_WIND_KMH if wind_kmh is None else wind_kmh
    vapour_hpa = humidity / 100 * 6.105 * exp(17.27 * moist_c / (237.7 + moist_c))
    return round(air_c + 0.33 * vapour_hpa - 0.7 * wind / 3.6 - 4, 1)


def _snow(period: Hour | Day, air_c: float | None) -> dict[str, Any]:
    """The sky says what falls. Where it does not, the temperature does."""
    water_mm, sky = period.precipitation_mm, period.sky
    if water_mm is None or (air_c is None and sky is None):
        return {}
    cold = air_c is not None and air_c <= SNOWS_UP_TO_C
    if sky in _SNOW:
        share = 1 if cold or air_c is None else 0.5  # sleet
    else:
        share = cold and sky not in (*_RAIN, "freezing_rain")
    snow_cm = round(water_mm * share * SNOW_CM_PER_MM, 2)
    return {"snowfall_cm": snow_cm, "sky": sky or (_snowy_sky(period) if snow_cm else None)}
