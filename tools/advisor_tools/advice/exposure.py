"""The weather that someone meets in the hours they spend outside."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date

from advisor_tools.advice import thresholds as t
from advisor_tools.sums import first_known, mean, over
from advisor_tools.weather.values import Day, Sky

Hours = tuple[int, int]
WAKING_HOURS: Hours = (7, 23)
WET_SKIES = frozenset({"drizzle", "rain", "heavy_rain", "freezing_rain", "thunder"})


@dataclass(frozen=True)
class Exposure:
    date: date
    typical: bool
    past: bool
    high_c: float | None
    low_c: float | None
    feels_high_c: float | None
    feels_low_c: float | None
    precipitation_mm: float | None
    chance_pct: float | None
    wet_share: float | None  # of typical days
    snowfall_cm: float | None
    wind_kmh: float | None
    gust_kmh: float | None
    humidity_pct: float | None
    cloud_pct: float | None
    uv_index: float | None
    us_aqi: float | None
    skies: frozenset[Sky]
    wet: bool | None  # None on a typical day, or with no figures
    warned: bool  # a severe official warning is in force
    hours: Hours | None = None  # when it is only part of a day

    @property
    def can_be_judged(self) -> bool:
        """Temperatures alone do not make a good day: something must be known of rain or the sky."""
        return self.high_c is not None and (self.typical or self.wet is not None or bool(self.skies))

    @property
    def snowy(self) -> bool:
        return bool(self.snowfall_cm or self.skies & {"snow", "heavy_snow"})


def exposure(day: Day, hours: Hours | None = None) -> Exposure:
    """`day` within `hours`; within its waking hours when none are given or there are no hourly figures."""
    partial = bool(hours and any(hours[0] <= hour.time.hour < hours[1] for hour in day.hours))
    start, end = hours if hours and partial else WAKING_HOURS
    outside = [hour for hour in day.hours if start <= hour.time.hour < end]

    def hourly(pick: Callable[[list[float]], float], name: str) -> float | None:
        return over(pick, [getattr(hour, name) for hour in outside])

    def peak(name: str, daily: float | None, pick: Callable[[list[float]], float] = max) -> float | None:
        return hourly(pick, name) if partial else first_known(daily, hourly(pick, name))

    high, low = peak("temperature_c", day.high_c), peak("temperature_c", day.low_c, min)
    rain, chance = peak("precipitation_mm", day.precipitation_mm, sum), day.precipitation_chance_pct
    if partial or _rain_is_all_at_night(day):
        rain, chance = hourly(sum, "precipitation_mm"), hourly(max, "precipitation_chance_pct")
    skies = {hour.sky for hour in outside}
    if not partial:
        skies |= {day.sky, *(s.sky for s in day.spells if s.start_hour < end and s.end_hour > start)}
    wet = None
    if day.basis != "typical" and (rain is not None or chance is not None):
        enough = t.WET_HOUR_MM if partial else t.WET_DAY_MM
        wet = (rain or 0) >= enough or (chance or 0) >= t.LIKELY_RAIN_PCT or "thunder" in skies
    elif day.basis != "typical" and skies & WET_SKIES:
        wet = True
    return Exposure(
        date=day.date,
        typical=day.basis == "typical",
        past=day.basis == "past",
        high_c=high,
        low_c=low,
        feels_high_c=first_known(peak("feels_like_c", day.feels_high_c), high),
        feels_low_c=first_known(
            hourly(min, "feels_like_c"), hourly(min, "temperature_c"), day.feels_low_c, low
        ),
        precipitation_mm=rain,
        chance_pct=chance,
        wet_share=day.typical.wet_day_share if day.typical else None,
        snowfall_cm=peak("snowfall_cm", day.snowfall_cm, sum),
        wind_kmh=peak("wind_kmh", day.wind_kmh),
        gust_kmh=peak("gust_kmh", day.gust_kmh),
        humidity_pct=peak("humidity_pct", day.humidity_pct, mean),
        cloud_pct=hourly(mean, "cloud_pct"),
        uv_index=peak("uv_index", day.uv_index),
        us_aqi=peak("us_aqi", day.us_aqi),
        skies=frozenset(sky for sky in skies if sky),
        wet=wet,
        warned=bool(day.warned_hours and day.warned_hours[0] < end and day.warned_hours[1] > start),
        hours=hours if partial else None,
    )


def whole_day(day: Day) -> Exposure:
    """The day's own figures, night included."""
    weather = exposure(replace(day, hours=()))
    return replace(weather, skies=weather.skies | {spell.sky for spell in day.spells})


def _rain_is_all_at_night(day: Day) -> bool:
    start, end = WAKING_HOURS
    at_night = sum(hour.precipitation_mm or 0 for hour in day.hours if not start <= hour.time.hour < end)
    return at_night > 0 and (day.precipitation_mm or 0) - at_night < t.WET_HOUR_MM


def in_summary(days: Sequence[Exposure]) -> Exposure:
    """As `combine`, but typical days give their mean high and low: their extremes say little."""
    weather = combine(days)
    if not weather.typical:
        return weather
    highs, lows = [day.high_c for day in days], [day.low_c for day in days]
    return replace(weather, high_c=over(mean, highs), low_c=over(mean, lows))


def combine(days: Sequence[Exposure]) -> Exposure:
    """Several days as one: the extremes, and the totals of rain and snow."""
    if len(days) == 1:
        return days[0]

    def across(pick: Callable[[list[float]], float], name: str) -> float | None:
        return over(pick, [getattr(day, name) for day in days])

    forecast = [day for day in days if not day.typical] or days
    verdicts = [day.wet for day in forecast]
    return Exposure(
        date=days[0].date,
        typical=all(day.typical for day in days),
        past=all(day.past for day in days),
        high_c=across(max, "high_c"),
        low_c=across(min, "low_c"),
        feels_high_c=across(max, "feels_high_c"),
        feels_low_c=across(min, "feels_low_c"),
        precipitation_mm=over(sum, [day.precipitation_mm for day in forecast]),
        chance_pct=across(max, "chance_pct"),
        wet_share=across(mean, "wet_share"),
        snowfall_cm=over(sum, [day.snowfall_cm for day in forecast]),
        wind_kmh=across(max, "wind_kmh"),
        gust_kmh=across(max, "gust_kmh"),
        humidity_pct=across(mean, "humidity_pct"),
        cloud_pct=across(mean, "cloud_pct"),
        uv_index=across(max, "uv_index"),
        us_aqi=across(max, "us_aqi"),
        skies=frozenset().union(*(day.skies for day in days)),
        wet=True if any(verdicts) else None if None in verdicts else False,
        warned=any(day.warned for day in days),
    )
