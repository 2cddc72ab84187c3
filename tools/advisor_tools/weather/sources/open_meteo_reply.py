"""Open-Meteo's replies as values, on the destination's wall clock."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta, timezone
from typing import Any, Literal
from zoneinfo import ZoneInfo

from advisor_tools.units import KM_PER_MILE, MM_PER_INCH, to_celsius
from advisor_tools.weather.days import FALLING, by_date, completed
from advisor_tools.weather.fetching.figures import expected_shape, listed, number, percent, temperature
from advisor_tools.weather.source import Forecast
from advisor_tools.weather.values import Day, Hour, Sky

_CODES: dict[Sky, tuple[int, ...]] = {
    "clear": (0, 1),
    "partly_cloudy": (2,),
    "overcast": (3,),
    "fog": (45, 48),
    "drizzle": (51, 53, 55),
    "freezing_rain": (56, 57, 66, 67),
    "rain": (61, 63, 80, 81),
    "heavy_rain": (65, 82),
    "snow": (71, 73, 77, 85),
    "heavy_snow": (75, 86),
    "thunder": (95, 96, 99),
}
_SKIES: dict[float | None, Sky] = {code: sky for sky, codes in _CODES.items() for code in codes}


def _sky(code: Any) -> Sky | None:
    return _SKIES.get(number(code))


# The service's name for a variable: ours, and its reader.
Variables = dict[str, tuple[str, Callable[[Any], Any]]]
HOURLY: Variables = {
    "temperature_2m": ("temperature_c", temperature),
    "apparent_temperature": ("feels_like_c", temperature),
    "relative_humidity_2m": ("humidity_pct", percent),
    "precipitation": ("precipitation_mm", number),
    "precipitation_probability": ("precipitation_chance_pct", percent),
    "snowfall": ("snowfall_cm", number),
    "weather_code": ("sky", _sky),
    "cloud_cover": ("cloud_pct", percent),
    "wind_speed_10m": ("wind_kmh", number),
    "wind_gusts_10m": ("gust_kmh", number),
    "uv_index": ("uv_index", number),
}
DAILY: Variables = {
    "temperature_2m_max": ("high_c", temperature),
    "temperature_2m_min": ("low_c", temperature),
    "apparent_temperature_max": ("feels_high_c", temperature),
    "apparent_temperature_min": ("feels_low_c", temperature),
    "precipitation_sum": ("precipitation_mm", number),
    "precipitation_probability_max": ("precipitation_chance_pct", percent),
    "snowfall_sum": ("snowfall_cm", number),
    "weather_code": ("sky", _sky),
    "wind_speed_10m_max": ("wind_kmh", number),
    "wind_gusts_10m_max": ("gust_kmh", number),
    "uv_index_max": ("uv_index", number),
}
_AIR: Variables = {"us_aqi": ("us_aqi", number)}
_OF_THE_HOUR_BEFORE = ("precipitation_mm", "precipitation_chance_pct", "snowfall_cm")
_TO_METRIC: dict[str, Callable[[float], float]] = {
    "°F": to_celsius,
    "mp/h": lambda speed: speed * KM_PER_MILE,
    "m/s": lambda speed: speed * 3.6,
    "inch": lambda depth: depth * MM_PER_INCH,
}


def read_forecast(result: Any, zone_name: str, source: str) -> Forecast:
    """One result of the forecast or the archive. Variables and sections that it lacks stay unknown."""
    with expected_shape():
        reply = _Reply(result, zone_name)
        if "daily" not in result and "hourly" not in result:
            raise KeyError("daily")
        hours = by_date(reply.hours())
        days = reply.days(source) or [Day(day, "forecast", source) for day in hours]
        whole = (completed(_with_hours(day, hours.get(day.date, ()))) for day in days)
        return Forecast(tuple(whole), reply.current())


def read_air(result: Any, zone_name: str) -> tuple[tuple[datetime, float], ...]:
    """The US AQI of each hour that has one."""
    with expected_shape():
        reply = _Reply(result, zone_name)
        rows = zip(result["hourly"]["time"], reply.rows("hourly", _AIR), strict=True)
        return tuple((reply.wall(stamp), row["us_aqi"]) for stamp, row in rows if row["us_aqi"] is not None)


def _with_hours(day: Day, hours: tuple[Hour, ...]) -> Day:
    known = [hour.temperature_c for hour in hours if hour.temperature_c is not None]
    if len(known) < len(hours) and day.high_c is not None and day.low_c is not None:
        # After a gap, the service's daily extremes cover only the later hours.
        day = replace(day, high_c=max([day.high_c, *known]), low_c=min([day.low_c, *known]))
    return replace(day, hours=hours)


class _Reply:
    def __init__(self, result: Any, zone_name: str) -> None:
        self._result = result
        self._zone = ZoneInfo(zone_name)
        # One offset labels every row, even those beyond a clock change.
        offset = result.get("utc_offset_seconds")
        self._labels = self._zone if offset is None else timezone(timedelta(seconds=offset))

    def labelled(self, stamp: str | int) -> datetime:
        if isinstance(stamp, str):
            return datetime.fromisoformat(stamp).replace(tzinfo=self._labels)
        return (datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=stamp)).astimezone(self._labels)

    def wall(self, stamp: str | int) -> datetime:
        return self.labelled(stamp).astimezone(self._zone).replace(tzinfo=None)

    def rows(self, section: str, variables: Variables) -> list[dict[str, Any]]:
        count = len(self._column(section, "time"))
        ours = [name for name, _ in variables.values()]
        columns = [
            [read(value) for value in self._column(section, name) or [None] * count]
            for name, (_, read) in variables.items()
        ]
        if any(len(column) != count for column in columns):
            raise ValueError("columns of unequal length")
        return [dict(zip(ours, values, strict=True)) for values in zip(*columns, strict=True)]

    def hours(self) -> list[Hour]:
        rows = self.rows("hourly", HOURLY)
        for row, following in zip(rows, [*rows[1:], {}], strict=False):
            # What falls is reported at the end of its hour, and so is the code worked out from it.
            row.update({name: following.get(name) for name in _OF_THE_HOUR_BEFORE})
            if row["sky"] in FALLING or following.get("sky") in FALLING:
                row["sky"] = following.get("sky")
        stamps = self._column("hourly", "time")
        return [Hour(self.wall(stamp), **row) for stamp, row in zip(stamps, rows, strict=True)]

    def days(self, source: str) -> list[Day]:
        stamps = self._column("daily", "time")
        rises, sets = (self._column("daily", name) or [None] * len(stamps) for name in ("sunrise", "sunset"))
        return [
            Day(self.labelled(stamp).date(), "forecast", source, **row, **self._sun(rise, down))
            for stamp, row, rise, down in zip(stamps, self.rows("daily", DAILY), rises, sets, strict=True)
        ]

    def current(self) -> Hour | None:
        rows = self.rows("current", HOURLY)
        if not rows or rows[0]["temperature_c"] is None:
            return None
        return Hour(self.wall(self._result["current"]["time"]), **rows[0])

    def _sun(self, rise: Any, down: Any) -> dict[str, Any]:
        if rise and down and self.labelled(rise).time() == self.labelled(down).time() == time(0):
            polar: Literal["day", "night"] = "night" if rise == down else "day"
            return {"polar": polar}
        return {"sunrise": self.wall(rise) if rise else None, "sunset": self.wall(down) if down else None}

    def _column(self, section: str, name: str) -> list[Any]:
        """A variable's values, in metric; none if the reply lacks it."""
        values = (self._result.get(section) or {}).get(name)
        if values is None:
            return []
        values = [values] if section == "current" else listed(values)
        convert = _TO_METRIC.get((self._result.get(f"{section}_units") or {}).get(name, ""))
        if convert is None:
            return values
        scale = 10 if name.startswith("snowfall") else 1  # snow is in cm
        return [None if value is None else round(convert(value) / scale, 1) for value in values]
