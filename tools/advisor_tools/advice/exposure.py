"""The weather that someone meets in the hours they spend outside."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, Literal

from advisor_tools.advice import thresholds as t
from advisor_tools.sums import first_known, mean, over
from advisor_tools.weather.values import Day, Sky

Hours = tuple[int, int]
Falling = Literal["rain", "sleet", "snow", "ice"]
Pick = Callable[[list[float]], float]
WAKING_HOURS: Hours = (7, 23)
SHORTEST_MONTH_DAYS = 28
SNOW_SKIES = frozenset[Sky]({"snow", "heavy_snow"})
WET_SKIES = frozenset[Sky]({"drizzle", "rain", "heavy_rain", "freezing_rain", "thunder"})


@dataclass(frozen=True)
class Exposure:
    date: date
    typical: bool
    past: bool
    high_c: float | None
    low_c: float | None
    feels_high_c: float | None  # in the cold, the wind chill
    feels_low_c: float | None
    precipitation_mm: float | None
    chance_pct: float | None
    wet_share: float | None  # of typical days
    snowfall_cm: float | None
    wind_kmh: float | None
    gust_kmh: float | None
    humidity_pct: float | None
    cloud_pct: float | None
    uv_index: float | None  # whole, as it is printed; so are the AQIs
    us_aqi: float | None
    china_aqi: float | None
    sea_c: float | None
    waves_m: float | None
    snow_depth_cm: float | None
    freezing_level_m: float | None
    skies: frozenset[Sky]
    wet: bool | None  # None on a typical day, or with no figures
    warned: bool  # a severe official warning is in force
    hours: Hours | None = None  # when it is only part of a day
    day: Day | None = field(default=None, repr=False, compare=False)  # None for several

    @property
    def can_be_judged(self) -> bool:
        """Temperatures alone do not make a good day: something must be known of rain or the sky."""
        return self.high_c is not None and (self.typical or self.wet is not None or bool(self.skies))

    @property
    def aqi(self) -> float | None:
        """On the scale that is printed. The two have the same band edges."""
        return first_known(self.china_aqi, self.us_aqi)

    @property
    def snowy(self) -> bool:
        return bool(round(self.snowfall_cm or 0, 1) or self.skies & SNOW_SKIES)

    @property
    def dusty(self) -> bool:
        return bool(self.skies & {"dust", "smoke"})

    @property
    def rough_sea(self) -> bool:
        return round(self.waves_m or 0, 1) >= t.ROUGH_WAVES_M

    @property
    def wet_at_night(self) -> bool:
        """Though its waking hours are dry."""
        all_day = self.day and not self.hours and not self.typical and self.day.precipitation_mm
        return round(all_day or 0, 1) >= t.WET_HOUR_MM > (self.precipitation_mm or 0)

    @property
    def falling(self) -> Falling:
        """What comes down, if anything does."""
        if "freezing_rain" in self.skies:
            return "ice"
        if self.typical and self.high_c is not None and self.low_c is not None:
            return "snow" if self.high_c + self.low_c <= 0 else "sleet" if self.low_c < 0 else "rain"
        if self.high_c is not None and self.high_c <= t.FREEZING_C:
            return "snow"
        if not self.snowy:
            return "rain"
        if self.snowfall_cm is None:
            return "sleet" if self.skies & WET_SKIES else "snow"
        melted_mm = self.snowfall_cm * t.WATER_MM_PER_SNOW_CM
        return (
            "sleet"
            if (self.precipitation_mm or 0) - melted_mm >= max(t.WET_DAY_MM, melted_mm / 2)
            else "snow"
        )


def felt(air_c: float | None, apparent_c: float | None, wind_kmh: float | None) -> float | None:
    """The wind chill in the cold, where a service's apparent temperature runs lower than that scale."""
    if air_c is None or air_c > t.WIND_CHILL_C:
        return first_known(apparent_c, air_c)
    if (wind_kmh or 0) < t.WIND_CHILL_KMH:
        return air_c
    wind: float = (wind_kmh or 0) ** 0.16
    return min(air_c, 13.12 + 0.6215 * air_c - 11.37 * wind + 0.3965 * air_c * wind)


def exposure(day: Day, hours: Hours | None = None, *, night: bool = False) -> Exposure:
    """`day` within `hours`, if it has hourly figures; or else its waking hours, or with `night` all of it."""
    partial = bool(hours and any(hours[0] <= hour.time.hour < hours[1] for hour in day.hours))
    start, end = hours if hours and partial else (0, 24) if night else WAKING_HOURS
    outside = [hour for hour in day.hours if start <= hour.time.hour < end]

    def hourly(pick: Pick, name: str) -> float | None:
        return over(pick, [getattr(hour, name) for hour in outside])

    def peak(name: str, daily: float | None, pick: Pick = max) -> float | None:
        return hourly(pick, name) if partial or daily is None else daily

    typical = day.basis == "typical"
    high, low = peak("temperature_c", day.high_c), peak("temperature_c", day.low_c, min)
    wind = peak("wind_kmh", day.wind_kmh)
    feels = [felt(hour.temperature_c, hour.feels_like_c, hour.wind_kmh) for hour in outside]
    feels_high, feels_low = (
        felt(high, peak("feels_like_c", day.feels_high_c), wind),
        felt(low, day.feels_low_c, wind),
    )
    if high is not None and high <= t.WIND_CHILL_C:
        feels_high = first_known(over(max, feels), feels_high)
    rain, chance = peak("precipitation_mm", day.precipitation_mm, sum), day.precipitation_chance_pct
    snow = peak("snowfall_cm", day.snowfall_cm, sum)
    if partial or (not night and _falls_only_at_night(day)):
        rain, chance = hourly(sum, "precipitation_mm"), hourly(max, "precipitation_chance_pct")
    # A service's daily figure can hold the last hour of the day before.
    gust = first_known(over(max, [hour.gust_kmh for hour in day.hours]), day.gust_kmh)
    skies = {hour.sky for hour in outside}
    if not partial:
        skies |= {day.sky, *(s.sky for s in day.spells if s.start_hour < end and s.end_hour > start)}
    wet = None
    if not typical and (rain is not None or chance is not None):
        enough = round(rain or 0, 1) >= (t.WET_HOUR_MM if partial else t.WET_DAY_MM)
        wet = enough or round(chance or 0) >= t.LIKELY_RAIN_PCT or bool(skies & {"thunder", "freezing_rain"})
    elif not typical and skies & (WET_SKIES | SNOW_SKIES):
        wet = True
    return Exposure(
        date=day.date,
        typical=typical,
        past=day.basis == "past",
        high_c=high,
        low_c=low,
        feels_high_c=high if typical else feels_high,
        feels_low_c=low if typical else first_known(over(min, feels), feels_low),
        precipitation_mm=rain,
        chance_pct=chance,
        wet_share=day.typical.wet_day_share if day.typical else None,
        snowfall_cm=snow,
        wind_kmh=wind,
        gust_kmh=peak("gust_kmh", gust),
        humidity_pct=peak("humidity_pct", day.humidity_pct, mean),
        cloud_pct=hourly(mean, "cloud_pct"),
        uv_index=_whole(peak("uv_index", day.uv_index)),
        us_aqi=_whole(peak("us_aqi", day.us_aqi)),
        china_aqi=_whole(day.china_aqi),
        sea_c=day.sea_temperature_c,
        waves_m=day.wave_height_m,
        snow_depth_cm=day.snow_depth_cm,
        freezing_level_m=day.freezing_level_m,
        skies=frozenset(sky for sky in skies if sky),
        wet=wet,
        warned=bool(day.warned_hours and day.warned_hours[0] < end and day.warned_hours[1] > start),
        hours=hours if partial else None,
        day=day,
    )


def whole_day(day: Day) -> Exposure:
    return exposure(day, night=True)


def _whole(value: float | None) -> float | None:
    return None if value is None else round(value)


def _falls_only_at_night(day: Day) -> bool:
    start, end = WAKING_HOURS
    at_night = sum(hour.precipitation_mm or 0 for hour in day.hours if not start <= hour.time.hour < end)
    return at_night > 0 and (day.precipitation_mm or 0) - at_night < t.WET_HOUR_MM


_ACROSS: dict[Pick, str] = {
    max: "high_c feels_high_c chance_pct wind_kmh gust_kmh uv_index us_aqi china_aqi waves_m"
    " freezing_level_m",
    min: "low_c feels_low_c snow_depth_cm",
    mean: "wet_share humidity_pct cloud_pct sea_c",
}


def combine(days: Sequence[Exposure]) -> Exposure:
    """Several days as one: the extremes, and the totals of rain and snow, which leave out typical days.

    A month or more of typical days gives its mean high and low, as a climate table does.
    """
    if len(days) == 1:
        return days[0]
    real = [day for day in days if not day.typical]
    picks = {name: pick for pick, names in _ACROSS.items() for name in names.split()}
    if not real and len(days) >= SHORTEST_MONTH_DAYS:
        picks |= {"high_c": mean, "low_c": mean}
    figures: dict[str, Any] = {
        name: over(pick, [getattr(day, name) for day in days]) for name, pick in picks.items()
    }
    for name in ("precipitation_mm", "snowfall_cm"):
        figures[name] = over(sum, [getattr(day, name) for day in real or days])
    verdicts = [day.wet for day in real or days]
    return replace(
        days[0],
        **figures,
        typical=not real,
        past=all(day.past for day in days),
        skies=frozenset().union(*(day.skies for day in days)),
        wet=True if any(verdicts) else None if None in verdicts else False,
        warned=any(day.warned for day in days),
        day=None,
    )


def hot_hours(day: Day) -> Hours | None:
    """From the first hour that feels hot to the last."""
    feels = {each.time.hour: felt(each.temperature_c, each.feels_like_c, each.wind_kmh) for each in day.hours}
    hot = [hour for hour, value in feels.items() if value is not None and value >= t.HOT_C]
    return (hot[0], hot[-1] + 1) if hot else None
