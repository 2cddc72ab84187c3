"""Open-Meteo's replies as values, on the destination's wall clock."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta, timezone
from functools import cached_property
from typing import Any, Literal
from zlib import crc32
from zoneinfo import ZoneInfo

import meteorjson

from advisor_tools.units import KM_PER_MILE, MM_PER_INCH, to_celsius
from advisor_tools.weather.days import FALLING, completed, has_figures
from advisor_tools.weather.fetching.figures import (
    expected_shape,
    listed,
    number,
    percent,
    sky_reader,
    temperature,
)
from advisor_tools.weather.source import Forecast, SourceError
from advisor_tools.weather.values import Day, Hour, Sky

Result = dict[str, Any]  # for one place or window, as it came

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
_sky = sky_reader(_CODES)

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
SUN = ("sunrise", "sunset")
_OF_THE_HOUR_BEFORE = ("precipitation_mm", "precipitation_chance_pct", "snowfall_cm", "gust_kmh", "uv_index")
_TO_METRIC: dict[str, Callable[[float], float]] = {
    "°F": to_celsius,
    "mp/h": lambda speed: speed * KM_PER_MILE,
    "m/s": lambda speed: speed * 3.6,
    "inch": lambda depth: depth * MM_PER_INCH,
}


@dataclass(frozen=True, eq=False, kw_only=True)
class TabledForecast(Forecast):
    """Its days stay in the table until they are asked for: few questions need more than two of the 22."""

    days: tuple[Day, ...] = ()
    table: "Table"
    source: str

    @property
    def dates(self) -> list[date]:
        """Of the days that have figures."""
        highs = self.table.column("daily", "temperature_2m_max")
        rows = self.table.daily_rows.items() if highs else ()
        plain = {day for day, row in rows if temperature(highs[row]) is not None}
        return [day for day in self.table.dates if day in plain or has_figures(self.day(day))]

    def day(self, day: date) -> Day:
        """Its daily figures, and its hours only if it has none."""
        found = self.table.day(day, self.source)
        return found if has_figures(found) else self.with_hours(found)

    def with_hours(self, day: Day) -> Day:
        with suppress(SourceError), expected_shape():
            return _with_hours(day, self.table.hours(day.date))
        return day


def read_forecast(table: "Table", source: str) -> TabledForecast:
    """One result of the forecast or the archive. Variables and sections that it lacks stay unknown."""
    with expected_shape():
        if not table.result.keys() & {"daily", "hourly"}:
            raise KeyError("daily")
        table.check("hourly", HOURLY)
        table.check("daily", [*DAILY, *SUN])
        return TabledForecast(current=table.current(), table=table, source=source)


def read_days(table: "Table", source: str) -> tuple[Day, ...]:
    """Every day, with its hours."""
    forecast = read_forecast(table, source)
    return tuple(forecast.with_hours(forecast.day(day)) for day in table.dates)


def _with_hours(day: Day, hours: tuple[Hour, ...]) -> Day:
    known = [hour.temperature_c for hour in hours if hour.temperature_c is not None]
    if len(known) < len(hours) and day.high_c is not None and day.low_c is not None:
        # After a gap, the service's daily extremes cover only the later hours.
        day = replace(day, high_c=max([day.high_c, *known]), low_c=min([day.low_c, *known]))
    return completed(replace(day, hours=hours))


class Table:
    """One result: sections of columns, with a row for each time."""

    def __init__(self, result: Result, zone_name: str) -> None:
        """Raises SourceError if it does not say which days it is for."""
        self.result = result
        with expected_shape():
            self.zone = ZoneInfo(zone_name)
            # One offset labels every row, even those beyond a clock change.
            offset = self.result.get("utc_offset_seconds")
            self._labels = self.zone if offset is None else timezone(timedelta(seconds=offset))
            stamps = self.column("daily", "time")
            self.daily_rows = {self.labelled(stamp).date(): row for row, stamp in enumerate(stamps)}
            self.dates = list(self.daily_rows or dict.fromkeys(map(datetime.date, self.times)))

    def encode(self) -> Any:
        with expected_shape():
            data = meteorjson.dumps(self.result)
        return {"result": data.decode(), "zone": self.zone.key, "checksum": crc32(data)}

    @classmethod
    def decode(cls, stored: Any) -> "Table":
        data = stored["result"].encode()
        if crc32(data) != stored["checksum"]:  # a damaged figure would pass for a true one
            raise ValueError("not the reply")
        return cls(meteorjson.loads(data), stored["zone"])

    def labelled(self, stamp: str | int) -> datetime:
        if isinstance(stamp, str):
            return datetime.fromisoformat(stamp).replace(tzinfo=self._labels)
        return (datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=stamp)).astimezone(self._labels)

    def wall(self, stamp: str | int) -> datetime:
        return self.labelled(stamp).astimezone(self.zone).replace(tzinfo=None)

    def check(self, section: str, names: Collection[str]) -> None:
        """Raises for columns of the wrong shape, so that a fault shows while the reply is at hand."""
        rows = len(self._stored(section, "time"))
        if any(len(self._stored(section, name)) not in (0, rows) for name in names):
            raise ValueError("columns of unequal length")
        for name in names:
            self.column(section, name, slice(1))  # and its unit

    def rows(self, section: str, variables: Variables, part: slice = slice(None)) -> list[dict[str, Any]]:
        blank = [None] * len(self.column(section, "time", part))
        ours = [name for name, _ in variables.values()]
        read = (
            map(reader, self.column(section, name, part) or blank) for name, (_, reader) in variables.items()
        )
        return [dict(zip(ours, values, strict=True)) for values in zip(*read, strict=True)]

    def daily(self, day: date, name: str) -> Any:
        row = self.daily_rows.get(day)
        return None if row is None else next(iter(self.column("daily", name, slice(row, row + 1))), None)

    def names(self, section: str) -> list[str]:
        return list(self.result.get(section) or ())

    @cached_property
    def times(self) -> list[datetime]:
        """Of the hourly rows."""
        stamps = self.column("hourly", "time")
        ends = stamps[:1] + stamps[-1:]
        same_clock = len(stamps) < 1000 and all(
            f"{self.wall(stamp):%Y-%m-%dT%H:%M}" == stamp for stamp in ends
        )
        return list(map(datetime.fromisoformat if same_clock else self.wall, stamps))

    def during(self, day: date) -> slice:
        """Its hourly rows."""
        return slice(*(find(self.times, day, key=datetime.date) for find in (bisect_left, bisect_right)))

    def hours(self, day: date) -> tuple[Hour, ...]:
        part = self.during(day)
        rows = self.rows("hourly", HOURLY, slice(part.start, part.stop + 1))
        for row, following in zip(rows, [*rows[1:], {}], strict=False):
            # These are reported at the end of their hour, and so is the code for what fell.
            row.update({name: following.get(name) for name in _OF_THE_HOUR_BEFORE})
            if row["sky"] in FALLING or following.get("sky") in FALLING:
                row["sky"] = following.get("sky")
        return tuple(Hour(time, **row) for time, row in zip(self.times[part], rows, strict=False))

    def day(self, day: date, source: str) -> Day:
        figures = {ours: read(self.daily(day, name)) for name, (ours, read) in DAILY.items()}
        with suppress(SourceError), expected_shape():
            figures |= self._sun(*(self.daily(day, name) for name in SUN))
        return Day(day, "forecast", source, **figures)

    def current(self) -> Hour | None:
        rows = self.rows("current", HOURLY)
        if not rows or rows[0]["temperature_c"] is None:
            return None
        return Hour(self.wall(self.result["current"]["time"]), **rows[0])

    def _sun(self, rise: Any, down: Any) -> dict[str, Any]:
        if rise and down and self.labelled(rise).time() == self.labelled(down).time() == time(0):
            polar: Literal["day", "night"] = "night" if rise == down else "day"
            return {"polar": polar}
        return {"sunrise": self.wall(rise) if rise else None, "sunset": self.wall(down) if down else None}

    def column(self, section: str, name: str, part: slice = slice(None)) -> list[Any]:
        """A variable's values, in metric; none if the reply lacks it."""
        values = self._stored(section, name)[part]
        convert = _TO_METRIC.get((self.result.get(f"{section}_units") or {}).get(name, ""))
        if convert is None:
            return values
        scale = 10 if name.startswith("snowfall") else 1  # snow is in cm
        return [
            None if number(value, -1e9, 1e9) is None else round(convert(value) / scale, 1) for value in values
        ]

    def _stored(self, section: str, name: str) -> list[Any]:
        values = (self.result.get(section) or {}).get(name)
        return [] if values is None else [values] if section == "current" else listed(values)
